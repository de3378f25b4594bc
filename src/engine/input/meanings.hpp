// Maps SDL's keys and buttons to actions: the fixed ones of menus, and whatever the player has bound.
#pragma once

#include <SDL.h>

#include "engine/input/bindings.hpp"

namespace input {

inline constexpr std::array triggers{SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT};

/// The fixed work of the few keys that cannot be bound to anything else. Empty for the rest.
Actions reserved_actions(SDL_Scancode code, Uint16 modifiers);
/// The key that the one at `place` stands for. The desktop may have made it another key that types no letter, as when
/// Caps Lock is Esc or Ctrl; `meaning` is what the desktop says that it is. Letters and signs stay where they are.
SDL_Scancode remapped_key(const Bindings& bindings, SDL_Scancode place, SDL_Keycode meaning);
Press key_press(const Bindings& bindings, SDL_Scancode code, Uint16 modifiers = 0);
/// The press, with the Shift and Ctrl that came with it.
Press with_modifiers(Press press, Uint16 modifiers);
/// The Latin letter that a shortcut knows the key by, in lower case, or 0.
char letter_of(const SDL_Keysym& key);
bool is_paste(const SDL_Keysym& key);
Press button_press(const Bindings& bindings, SDL_GameControllerButton button);
Press trigger_press(const Bindings& bindings, SDL_GameControllerAxis trigger);
/// `side` is -1 for left or up, and 1 for right or down.
Press flick_press(SDL_GameControllerAxis axis, int side);
/// Of the keys and buttons that are down, without the sticks.
Held held_from(Actions keys);
/// While the mouse is captured.
Press click_press(int button);

}  // namespace input
