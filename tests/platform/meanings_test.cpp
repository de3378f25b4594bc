#include "platform/meanings.hpp"

#include <gtest/gtest.h>

namespace platform {
namespace {

TEST(Pasting, FollowsTheLetterVOrElseItsPlace) {
    constexpr SDL_Keycode cyrillic_em = 0x43C;
    EXPECT_TRUE(is_paste({SDL_SCANCODE_V, cyrillic_em, KMOD_LCTRL}));
    EXPECT_FALSE(is_paste({SDL_SCANCODE_V, SDLK_v, KMOD_NONE}));
    // Dvorak has V where a US keyboard has its full stop, and K in V's place.
    EXPECT_TRUE(is_paste({SDL_SCANCODE_PERIOD, SDLK_v, KMOD_RCTRL}));
    EXPECT_FALSE(is_paste({SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL}));
}

}  // namespace
}  // namespace platform
