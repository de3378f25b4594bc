#include "system/platform/devices.hpp"

#include <SDL.h>

#include "engine/input/meanings.hpp"
#include "engine/input/stick.hpp"
#include "system/platform/window.hpp"

namespace platform {
namespace {

float position_of(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    return static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

input::Actions held_keys(const input::Bindings& bindings) {
    int count = 0;
    const Uint8* keys = SDL_GetKeyboardState(&count);
    input::Actions held;
    for (int code = 0; code < count; ++code) {
        if (keys[code] != 0) {
            const auto place = static_cast<SDL_Scancode>(code);
            held.add_all(input::key_press(bindings, input::remapped_key(bindings, place, SDL_GetKeyFromScancode(place)))
                             .actions);
        }
    }
    return held;
}

input::Actions held_buttons(const input::Bindings& bindings, SDL_GameController* pad) {
    input::Actions held;
    for (int index = 0; index < SDL_CONTROLLER_BUTTON_MAX; ++index) {
        if (const auto button = static_cast<SDL_GameControllerButton>(index);
            SDL_GameControllerGetButton(pad, button) != 0) {
            held.add_all(input::button_press(bindings, button).actions);
        }
    }
    for (const SDL_GameControllerAxis trigger : input::triggers) {
        if (position_of(pad, trigger) > 0.5f) {
            held.add_all(input::trigger_press(bindings, trigger).actions);
        }
    }
    return held;
}

void add_sticks(SDL_GameController* pad, input::Held& held) {
    const auto add = [pad](input::Tilt& tilt, SDL_GameControllerAxis across, SDL_GameControllerAxis along) {
        tilt = input::further(tilt, input::tilt_of(position_of(pad, across), -position_of(pad, along)));
    };
    add(held.move, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    add(held.look, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
}

/// SDL hands over the text of a drop, of the clipboard or of a long composition, to be freed.
std::string take_text(char* text) {
    const std::unique_ptr<char, decltype(&SDL_free)> owned(text, &SDL_free);
    return owned ? owned.get() : "";
}

}  // namespace

struct Devices::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    std::array<input::StickAxis, SDL_CONTROLLER_AXIS_MAX> axes;
};

Devices::Devices(const Window& window, const input::Bindings& bindings) : window_(&window), bindings_(&bindings) {
    // A machine with no pad support can still be played with keys, so a failure here is no error.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() {
    pads_.clear();
    // Quitting what never started would take the event queue from under the window, which shares it.
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

input::Input Devices::poll() {
    input::Input input;
    SDL_Event event;
    // Dropped text comes a line at a time, and counts as one paste.
    std::string dropped_text;
    while (SDL_PollEvent(&event) != 0) {
        if (event.type == SDL_DROPTEXT) {
            dropped_text.append(dropped_text.empty() ? "" : "\n").append(take_text(event.drop.file));
        } else {
            read(event, input);
        }
    }
    if (!dropped_text.empty()) {
        input.events.emplace_back(input::Typed{dropped_text});
    }
    // A tap on a touchpad is over within a frame, and counts as held for that one.
    const bool right_clicked = input.held.block;
    input.held = held();
    input.held.block |= right_clicked;
    input.device = last_used_;
    input.hidden = window_->hidden();
    return input;
}

input::Held Devices::held() const {
    input::Actions pressed = held_keys(*bindings_);
    for (const auto& [id, pad] : pads_) {
        pressed.add_all(held_buttons(*bindings_, pad->controller.get()));
    }
    input::Held held = input::held_from(pressed);
    for (const auto& [id, pad] : pads_) {
        add_sticks(pad->controller.get(), held);
    }
    int across = 0;
    int down = 0;
    const Uint32 buttons = SDL_GetRelativeMouseState(&across, &down);
    held.block |= (buttons & SDL_BUTTON_RMASK) != 0;
    held.pointer = (buttons & SDL_BUTTON_LMASK) != 0;
    if (window_->mouse_captured()) {
        held.mouse_right = static_cast<float>(across);
        held.mouse_forward = static_cast<float>(-down);
    }
    return held;
}

void Devices::read(const SDL_Event& event, input::Input& input) {
    switch (event.type) {
        case SDL_QUIT: input.quit = true; break;
        case SDL_WINDOWEVENT:
            input.interrupted |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || window_->hidden();
            break;
        case SDL_KEYDOWN: read_key(event, input); break;
        case SDL_DROPFILE: input.dropped = take_text(event.drop.file); break;
        case SDL_TEXTEDITING_EXT: take_text(event.editExt.text); break;
        case SDL_TEXTINPUT: input.events.emplace_back(input::Typed{static_cast<const char*>(event.text.text)}); break;
        case SDL_MOUSEMOTION: add_pointer(event.motion.x, event.motion.y, false, input); break;
        case SDL_MOUSEBUTTONDOWN: read_click(event, input); break;
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) {
                const input::Press turn{{event.wheel.y > 0 ? input::Action::zoom_in : input::Action::zoom_out}};
                add_press(input::with_modifiers(turn, SDL_GetModState()), input);
            }
            break;
        case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            input.interrupted |= pads_.erase(event.cdevice.which) > 0;
            last_used_ = input::Device::keyboard;
            break;
        case SDL_CONTROLLERBUTTONDOWN:
            add_press(input::button_press(*bindings_, static_cast<SDL_GameControllerButton>(event.cbutton.button)),
                      input);
            break;
        case SDL_CONTROLLERAXISMOTION: read_axis(event, input); break;
        default: break;
    }
}

void Devices::read_click(const SDL_Event& event, input::Input& input) {
    if (window_->mouse_captured()) {
        add_press(input::click_press(event.button.button), input);
    }
    input.held.block |= event.button.button == SDL_BUTTON_RIGHT;
    add_pointer(event.button.x, event.button.y, event.button.button == SDL_BUTTON_LEFT, input);
}

void Devices::read_key(const SDL_Event& event, input::Input& input) {
    const SDL_Keysym& key = event.key.keysym;
    input::Press press = input::key_press(*bindings_, input::remapped_key(*bindings_, key.scancode, key.sym), key.mod);
    press = input::with_modifiers(press, key.mod);
    press.repeat = event.key.repeat != 0;
    press.letter = press.control ? input::letter_of(key) : '\0';
    add_press(press, input);
    if (input::is_paste(key)) {
        input.events.emplace_back(input::Typed{take_text(SDL_GetClipboardText())});
    }
}

void Devices::read_axis(const SDL_Event& event, input::Input& input) {
    const auto axis = static_cast<SDL_GameControllerAxis>(event.caxis.axis);
    const auto pad = pads_.find(event.caxis.which);
    if (pad == pads_.end() || axis == SDL_CONTROLLER_AXIS_RIGHTX || axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        return;
    }
    const int side = pad->second->axes.at(axis).move_to(static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
    if (side != 0) {
        add_press(
            axis >= input::triggers.front() ? input::trigger_press(*bindings_, axis) : input::flick_press(axis, side),
            input);
    }
}

void Devices::rumble(const input::Rumble& rumble) {
    if (last_used_ != input::Device::pad || rumble.strength <= 0) {
        return;
    }
    const auto speed = static_cast<Uint16>(rumble.strength * SDL_MAX_UINT16);
    for (const auto& [id, pad] : pads_) {
        SDL_GameControllerRumble(pad->controller.get(), speed, speed / 2, static_cast<Uint32>(1000 * rumble.seconds));
    }
}

void Devices::add_press(const input::Press& press, input::Input& input) {
    last_used_ = press.device;
    input.events.emplace_back(press);
}

void Devices::add_pointer(int x, int y, bool clicked, input::Input& input) const {
    if (window_->mouse_captured()) {
        return;
    }
    const float density = window_->pixel_density();
    input.events.emplace_back(input::Pointer{.x = static_cast<float>(x) * density,
                                             .y = static_cast<float>(y) * density,
                                             .clicked = clicked,
                                             .shift = (SDL_GetModState() & KMOD_SHIFT) != 0});
}

void Devices::plug_in(int index) {
    if (SDL_GameController* controller = SDL_GameControllerOpen(index)) {
        pads_[SDL_JoystickGetDeviceInstanceID(index)] =
            std::make_unique<Pad>(Pad{.controller = {controller, &SDL_GameControllerClose}});
    }
}

}  // namespace platform
