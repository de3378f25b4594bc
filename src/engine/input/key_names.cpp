#include "engine/input/key_names.hpp"

namespace input {

std::string key_name(SDL_Scancode code) {
    if (code >= SDL_SCANCODE_INTERNATIONAL1 && code <= SDL_SCANCODE_INTERNATIONAL9) {
        return "International " + std::to_string(code - SDL_SCANCODE_INTERNATIONAL1 + 1);
    }
    if (code >= SDL_SCANCODE_LANG1 && code <= SDL_SCANCODE_LANG9) {
        return "Language " + std::to_string(code - SDL_SCANCODE_LANG1 + 1);
    }
    switch (code) {
        case SDL_SCANCODE_NONUSBACKSLASH: return "<>";
        case SDL_SCANCODE_LCTRL:
        case SDL_SCANCODE_RCTRL: return "Ctrl";
        case SDL_SCANCODE_LSHIFT:
        case SDL_SCANCODE_RSHIFT: return "Shift";
        case SDL_SCANCODE_KP_ENTER: return "Return";
        // SDL's video drivers rename these as they start.
        case SDL_SCANCODE_APPLICATION: return "Menu";
        case SDL_SCANCODE_LALT: return "Left Alt";
        case SDL_SCANCODE_RALT: return "Right Alt";
        case SDL_SCANCODE_LGUI: return "Left GUI";
        case SDL_SCANCODE_RGUI: return "Right GUI";
        default: return SDL_GetScancodeName(code);
    }
}

SDL_Scancode key_named(std::string_view name) {
    for (int number = 0; number < SDL_NUM_SCANCODES; ++number) {
        if (const auto code = static_cast<SDL_Scancode>(number); key_name(code) == name) {
            return code;
        }
    }
    return SDL_SCANCODE_UNKNOWN;
}

}  // namespace input
