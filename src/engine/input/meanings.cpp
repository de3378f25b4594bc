#include "engine/input/meanings.hpp"

#include "engine/input/key_names.hpp"
#include "engine/input/stick.hpp"

namespace input {
namespace {

Actions menu_actions(SDL_Scancode code) {
    using enum Action;
    switch (code) {
        case SDL_SCANCODE_A:
        case SDL_SCANCODE_LEFT: return {left};
        case SDL_SCANCODE_D:
        case SDL_SCANCODE_RIGHT: return {right};
        case SDL_SCANCODE_W:
        case SDL_SCANCODE_UP: return {up};
        case SDL_SCANCODE_S:
        case SDL_SCANCODE_DOWN: return {down};
        case SDL_SCANCODE_SPACE:
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER: return {accept};
        case SDL_SCANCODE_TAB: return {next};
        case SDL_SCANCODE_DELETE:
        case SDL_SCANCODE_BACKSPACE: return {erase};
        case SDL_SCANCODE_R: return {demonstrate};
        case SDL_SCANCODE_E: return {page_on};
        case SDL_SCANCODE_Q: return {page_back};
        default: return {};
    }
}

Actions menu_actions(SDL_GameControllerButton button) {
    using enum Action;
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return {left};
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return {right};
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return {up};
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return {down};
        case SDL_CONTROLLER_BUTTON_A: return {accept};
        case SDL_CONTROLLER_BUTTON_B: return {back};
        case SDL_CONTROLLER_BUTTON_X: return {erase, demonstrate};
        case SDL_CONTROLLER_BUTTON_BACK: return {next};
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return {page_back};
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return {page_on};
        default: return {};
    }
}

Press bound_press(const Bindings& bindings, Device device, const char* source, Actions fixed) {
    Press press{.actions = fixed, .device = device, .source = source != nullptr ? source : ""};
    press.actions.add_all(bindings.actions_of(device, press.source));
    return press;
}

float between(bool less, bool more) {
    return static_cast<float>(more) - static_cast<float>(less);
}

}  // namespace

/// The lab has no use for a fight's controls, so it crouches and strafes with them.
Held held_from(Actions keys) {
    using enum Action;
    constexpr float strolling_tilt = 0.26f;
    const float pace = keys.has(stroll) ? strolling_tilt : 1;
    const Tilt move = tilt_of(between(keys.has(walk_left), keys.has(walk_right)),
                              between(keys.has(walk_back), keys.has(walk_forward)));
    return {.move = {move.right * pace, move.forward * pace},
            .look = {.right = between(keys.has(look_left), keys.has(look_right))},
            .sprint = keys.has(sprint),
            .crouch = keys.has(dodge),
            .strafe = keys.has(block),
            .block = keys.has(block),
            .hop = keys.has(hop)};
}

Actions reserved_actions(SDL_Scancode code, Uint16 modifiers) {
    using enum Action;
    switch (code) {
        case SDL_SCANCODE_ESCAPE: return {pause, back};
        case SDL_SCANCODE_F3: return {toggle_debug};
        case SDL_SCANCODE_F7: return {toggle_autopilot};
        case SDL_SCANCODE_F11: return {toggle_fullscreen};
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER: return (modifiers & KMOD_ALT) != 0 ? Actions{toggle_fullscreen} : Actions{};
        default: return {};
    }
}

SDL_Scancode remapped_key(const Bindings& bindings, SDL_Scancode place, SDL_Keycode meaning) {
    // No default is on Caps Lock, so a player who has bound it means that very key.
    if (place == SDL_SCANCODE_CAPSLOCK && meaning != SDLK_ESCAPE &&
        !bindings.actions_of(Device::keyboard, key_name(place)).empty()) {
        return place;
    }
    switch (meaning) {
        case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
        case SDLK_RETURN: return SDL_SCANCODE_RETURN;
        case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
        case SDLK_TAB: return SDL_SCANCODE_TAB;
        case SDLK_SPACE: return SDL_SCANCODE_SPACE;
        case SDLK_DELETE: return SDL_SCANCODE_DELETE;
        default: break;
    }
    // SDL's code for any other such key is its scancode with a flag. Those before Caps Lock's are of keys that type.
    const SDL_Keycode number = meaning & ~SDLK_SCANCODE_MASK;
    return number != meaning && number >= SDL_SCANCODE_CAPSLOCK ? static_cast<SDL_Scancode>(number) : place;
}

Press key_press(const Bindings& bindings, SDL_Scancode code, Uint16 modifiers) {
    if (const Actions reserved = reserved_actions(code, modifiers); !reserved.empty()) {
        return {reserved};
    }
    Press press = bound_press(bindings, Device::keyboard, key_name(code).c_str(), menu_actions(code));
    press.types = (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z) || code == SDL_SCANCODE_SPACE;
    return press;
}

Press with_modifiers(Press press, Uint16 modifiers) {
    press.shift = (modifiers & KMOD_SHIFT) != 0;
    press.control = (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0;
    return press;
}

char letter_of(const SDL_Keysym& key) {
    // A layout in another script has no such letters, and uses the keys that are in their places.
    constexpr SDL_Keycode last_ascii = 127;
    if (key.sym > last_ascii && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return static_cast<char>('a' + (key.scancode - SDL_SCANCODE_A));
    }
    return key.sym >= SDLK_a && key.sym <= SDLK_z ? static_cast<char>(key.sym) : '\0';
}

bool is_paste(const SDL_Keysym& key) {
    return letter_of(key) == 'v' && (key.mod & KMOD_CTRL) != 0;
}

Press button_press(const Bindings& bindings, SDL_GameControllerButton button) {
    return bound_press(bindings, Device::pad, SDL_GameControllerGetStringForButton(button), menu_actions(button));
}

Press trigger_press(const Bindings& bindings, SDL_GameControllerAxis trigger) {
    return bound_press(bindings, Device::pad, SDL_GameControllerGetStringForAxis(trigger), {});
}

Press flick_press(SDL_GameControllerAxis axis, int side) {
    using enum Action;
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        return {side < 0 ? Actions{left, lane_left} : Actions{right, lane_right}, Device::pad};
    }
    return {{side < 0 ? up : down}, Device::pad};
}

Press click_press(int button) {
    switch (button) {
        case SDL_BUTTON_LEFT: return {{Action::attack}};
        case SDL_BUTTON_RIGHT: return {{Action::block}};
        case SDL_BUTTON_MIDDLE: return {{Action::dodge}};
        default: return {};
    }
}

}  // namespace input
