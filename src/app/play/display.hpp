// A window with a renderer for it, on screen or off.
#pragma once

#include "app/options.hpp"
#include "gfx/renderer.hpp"
#include "platform/window.hpp"

namespace app {

struct Display {
    Display(const PlayOptions& options, platform::Showing showing);

    platform::Window window;
    gfx::Renderer renderer;
};

}  // namespace app
