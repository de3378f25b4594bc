#include "system/platform/devices.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include "system/platform/window.hpp"

namespace platform {
namespace {

TEST(TheMouse, ARightClickThatIsOverWithinAFrameIsHeldForThatFrame) {
    Window window{"test", {64, 48}, Visibility::offscreen};
    const input::Bindings bindings;
    Devices devices{window, bindings};
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{.button = {.type = type, .button = SDL_BUTTON_RIGHT}};
        SDL_PushEvent(&event);
    }
    EXPECT_TRUE(devices.poll().held.block);
    EXPECT_FALSE(devices.poll().held.block);
}

}  // namespace
}  // namespace platform
