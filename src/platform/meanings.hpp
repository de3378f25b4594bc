// What each of SDL's keys and buttons means: its fixed work in menus, and whatever the player has bound to it.
// Private to platform.
#pragma once

#include <SDL.h>

#include "platform/bindings.hpp"

namespace platform {

Press key_press(const Bindings& bindings, SDL_Scancode code, Uint16 modifiers = 0);
bool is_paste(const SDL_Keysym& key);
Press button_press(const Bindings& bindings, SDL_GameControllerButton button);
Press trigger_press(const Bindings& bindings, SDL_GameControllerAxis trigger);
/// `side` is -1 for left or up, and 1 for right or down.
Press flick_press(SDL_GameControllerAxis axis, int side);
/// While the mouse is captured.
Press click_press(int button);

}  // namespace platform
