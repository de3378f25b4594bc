// What a machine with no display gets in place of a window: the autopilot plays a bounded run, a few pictures are
// written to a new temporary folder, and the result is printed. It changes no saved data.
#pragma once

#include "engine/gfx/renderer.hpp"
#include "tools/options.hpp"

namespace tools {

int run_demo(PlayOptions options, gfx::Renderer& renderer);

}  // namespace tools
