#include "engine/input/meanings.hpp"

#include <gtest/gtest.h>

namespace input {
namespace {

TEST(Pasting, FollowsTheLetterVOrElseItsPlace) {
    constexpr SDL_Keycode cyrillic_em = 0x43C;
    EXPECT_TRUE(is_paste({SDL_SCANCODE_V, cyrillic_em, KMOD_LCTRL}));
    EXPECT_FALSE(is_paste({SDL_SCANCODE_V, SDLK_v, KMOD_NONE}));
    // Dvorak has V where a US keyboard has its full stop, and K in V's place.
    EXPECT_TRUE(is_paste({SDL_SCANCODE_PERIOD, SDLK_v, KMOD_RCTRL}));
    EXPECT_FALSE(is_paste({SDL_SCANCODE_V, SDLK_k, KMOD_LCTRL}));
}

TEST(RemappedKeys, AreTheKeyThatTheDesktopMadeThem) {
    const auto caps_lock_as = [](SDL_Keycode meaning) {
        return key_press({}, remapped_key({}, SDL_SCANCODE_CAPSLOCK, meaning));
    };
    EXPECT_TRUE(caps_lock_as(SDLK_ESCAPE).is(Action::pause));
    EXPECT_TRUE(caps_lock_as(SDLK_LCTRL).is(Action::roll));
    EXPECT_TRUE(caps_lock_as(SDLK_BACKSPACE).is(Action::erase));
    EXPECT_TRUE(caps_lock_as(SDLK_RETURN).is(Action::accept));
    EXPECT_EQ(remapped_key({}, SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK), SDL_SCANCODE_CAPSLOCK);
    EXPECT_EQ(remapped_key({}, SDL_SCANCODE_LGUI, SDLK_LALT), SDL_SCANCODE_LALT);
}

TEST(RemappedKeys, LeaveLettersSignsAndDeadKeysWhereTheyAre) {
    constexpr SDL_Keycode cyrillic_tse = 0x446;
    constexpr SDL_Keycode dead_key = SDL_SCANCODE_TO_KEYCODE(SDL_SCANCODE_UNKNOWN);
    for (const SDL_Keycode meaning : std::array<SDL_Keycode, 5>{SDLK_z, SDLK_COMMA, cyrillic_tse, dead_key, 0}) {
        EXPECT_EQ(remapped_key({}, SDL_SCANCODE_W, meaning), SDL_SCANCODE_W) << meaning;
    }
}

TEST(RemappedKeys, KeepWhatThePlayerBoundToCapsLockUnlessItIsEsc) {
    Bindings bindings;
    bindings.bind(Action::sprint, 0, "CapsLock");
    EXPECT_EQ(remapped_key(bindings, SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE), SDL_SCANCODE_CAPSLOCK);
    EXPECT_EQ(remapped_key(bindings, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE), SDL_SCANCODE_ESCAPE);
}

}  // namespace
}  // namespace input
