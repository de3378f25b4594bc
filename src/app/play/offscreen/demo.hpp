// What a machine with no display gets in place of a window: the autopilot plays a bounded run, a few pictures are
// written to a new temporary folder, and the result is printed. It changes no saved data.
#pragma once

#include "app/options.hpp"
#include "gfx/renderer.hpp"

namespace app {

int run_demo(PlayOptions options, gfx::Renderer& renderer);

}  // namespace app
