#include "platform/devices.hpp"

#include <SDL.h>

#include "platform/stick.hpp"
#include "platform/window.hpp"

namespace platform {
namespace {

Actions key_actions(const SDL_Keysym& key) {
    using enum Action;
    switch (key.scancode) {
        case SDL_SCANCODE_A:
        case SDL_SCANCODE_LEFT: return {left};
        case SDL_SCANCODE_D:
        case SDL_SCANCODE_RIGHT: return {right};
        case SDL_SCANCODE_W:
        case SDL_SCANCODE_UP: return {up, jump};
        case SDL_SCANCODE_S:
        case SDL_SCANCODE_DOWN: return {down, roll};
        case SDL_SCANCODE_SPACE: return {jump, accept};
        case SDL_SCANCODE_LCTRL:
        case SDL_SCANCODE_RCTRL: return {roll, dodge};
        case SDL_SCANCODE_RETURN:
        case SDL_SCANCODE_KP_ENTER:
            return (key.mod & KMOD_ALT) != 0 ? Actions{toggle_fullscreen} : Actions{accept, interact};
        case SDL_SCANCODE_ESCAPE: return {pause, back};
        case SDL_SCANCODE_P: return {pause};
        case SDL_SCANCODE_TAB: return {next, journal};
        case SDL_SCANCODE_BACKSPACE: return {erase};
        case SDL_SCANCODE_G: return {emote};
        case SDL_SCANCODE_R: return {demonstrate};
        case SDL_SCANCODE_J: return {attack};
        case SDL_SCANCODE_K: return {block};
        case SDL_SCANCODE_C:
        case SDL_SCANCODE_L: return {dodge};
        case SDL_SCANCODE_E: return {interact, page_on};
        case SDL_SCANCODE_Q: return {eat, page_back};
        case SDL_SCANCODE_F: return {lead};
        case SDL_SCANCODE_M: return {map};
        case SDL_SCANCODE_I: return {satchel};
        case SDL_SCANCODE_EQUALS: return {zoom_in};
        case SDL_SCANCODE_MINUS: return {zoom_out};
        case SDL_SCANCODE_F3: return {toggle_debug};
        case SDL_SCANCODE_F7: return {toggle_autopilot};
        case SDL_SCANCODE_F11: return {toggle_fullscreen};
        default: return {};
    }
}

Actions button_actions(int button) {
    using enum Action;
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return {left, journal};
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return {right, satchel};
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return {up, lead};
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return {down, eat};
        case SDL_CONTROLLER_BUTTON_A: return {jump, accept, interact};
        case SDL_CONTROLLER_BUTTON_B: return {roll, back, dodge};
        case SDL_CONTROLLER_BUTTON_X: return {erase, demonstrate, attack};
        case SDL_CONTROLLER_BUTTON_Y: return {emote};
        case SDL_CONTROLLER_BUTTON_BACK: return {next, map};
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return {block, page_back};
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return {page_on};
        case SDL_CONTROLLER_BUTTON_START: return {pause};
        default: return {};
    }
}

/// While the mouse is captured.
Actions click_actions(int button) {
    using enum Action;
    switch (button) {
        case SDL_BUTTON_LEFT: return {attack};
        case SDL_BUTTON_RIGHT: return {block};
        case SDL_BUTTON_MIDDLE: return {dodge};
        default: return {};
    }
}

Press key_press(const SDL_KeyboardEvent& key) {
    const SDL_Scancode code = key.keysym.scancode;
    const bool letter = code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_Z;
    return {
        .actions = key_actions(key.keysym), .repeat = key.repeat != 0, .types = letter || code == SDL_SCANCODE_SPACE};
}

Held held_keys() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto down = [keys](auto... codes) { return (... || (keys[codes] != 0)); };
    const auto axis = [](bool less, bool more) { return static_cast<float>(more) - static_cast<float>(less); };
    Tilt move = tilt_of(axis(down(SDL_SCANCODE_A, SDL_SCANCODE_LEFT), down(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT)),
                        axis(down(SDL_SCANCODE_S, SDL_SCANCODE_DOWN), down(SDL_SCANCODE_W, SDL_SCANCODE_UP)));
    if (down(SDL_SCANCODE_Z)) {
        constexpr float walking_tilt = 0.26f;
        move = {move.right * walking_tilt, move.forward * walking_tilt};
    }
    return {.move = move,
            .look = {.right = axis(down(SDL_SCANCODE_Q), down(SDL_SCANCODE_E))},
            .orbit = {.right = axis(down(SDL_SCANCODE_COMMA), down(SDL_SCANCODE_PERIOD))},
            .sprint = down(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT),
            .crouch = down(SDL_SCANCODE_C, SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL),
            .strafe = down(SDL_SCANCODE_F),
            .block = down(SDL_SCANCODE_K) || (SDL_GetMouseState(nullptr, nullptr) & SDL_BUTTON_RMASK) != 0};
}

void add_held(SDL_GameController* pad, Held& held) {
    const auto axis = [pad](SDL_GameControllerAxis which) {
        return static_cast<float>(SDL_GameControllerGetAxis(pad, which)) / SDL_JOYSTICK_AXIS_MAX;
    };
    const auto down = [pad](SDL_GameControllerButton button) { return SDL_GameControllerGetButton(pad, button) != 0; };
    const auto further = [](Tilt a, Tilt b) {
        return std::hypot(a.right, a.forward) >= std::hypot(b.right, b.forward) ? a : b;
    };
    held.move = further(held.move, tilt_of(axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)));
    const Tilt right_stick = tilt_of(axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY));
    held.look = further(held.look, right_stick);
    held.orbit = further(held.orbit, right_stick);
    held.block |= down(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    held.sprint |= down(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    held.crouch |= down(SDL_CONTROLLER_BUTTON_B);
    held.strafe |= down(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
}

}  // namespace

struct Devices::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    StickAxis across;
    StickAxis along;
};

Devices::Devices(const Window& window) : window_(&window) {
    // A machine with no pad support can still be played with keys, so a failure here is no error.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Devices::~Devices() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Input Devices::poll() {
    Input input;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        read(event, input);
    }
    input.held = held();
    input.device = last_used_;
    return input;
}

Held Devices::held() const {
    Held held = held_keys();
    for (const auto& [id, pad] : pads_) {
        add_held(pad->controller.get(), held);
    }
    int across = 0;
    int down = 0;
    SDL_GetRelativeMouseState(&across, &down);
    if (window_->mouse_captured()) {
        held.mouse_right = static_cast<float>(across);
        held.mouse_forward = static_cast<float>(-down);
    }
    return held;
}

void Devices::read(const SDL_Event& event, Input& input) {
    switch (event.type) {
        case SDL_QUIT: input.quit = true; break;
        case SDL_WINDOWEVENT: input.interrupted |= event.window.event == SDL_WINDOWEVENT_FOCUS_LOST; break;
        case SDL_KEYDOWN: add_press(key_press(event.key), input); break;
        case SDL_TEXTINPUT: input.events.emplace_back(Typed{static_cast<const char*>(event.text.text)}); break;
        case SDL_MOUSEMOTION: add_pointer(event.motion.x, event.motion.y, false, input); break;
        case SDL_MOUSEBUTTONDOWN: read_click(event, input); break;
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) {
                add_press({{event.wheel.y > 0 ? Action::zoom_in : Action::zoom_out}}, input);
            }
            break;
        case SDL_CONTROLLERDEVICEADDED: plug_in(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            input.interrupted |= pads_.erase(event.cdevice.which) > 0;
            last_used_ = Device::keyboard;
            break;
        case SDL_CONTROLLERBUTTONDOWN: add_press({button_actions(event.cbutton.button), Device::pad}, input); break;
        case SDL_CONTROLLERAXISMOTION: read_stick(event, input); break;
        default: break;
    }
}

void Devices::read_click(const SDL_Event& event, Input& input) {
    if (window_->mouse_captured()) {
        add_press({click_actions(event.button.button)}, input);
    }
    add_pointer(event.button.x, event.button.y, event.button.button == SDL_BUTTON_LEFT, input);
}

void Devices::read_stick(const SDL_Event& event, Input& input) {
    const SDL_ControllerAxisEvent& motion = event.caxis;
    const auto pad = pads_.find(motion.which);
    const bool across = motion.axis == SDL_CONTROLLER_AXIS_LEFTX;
    if (pad == pads_.end() || (!across && motion.axis != SDL_CONTROLLER_AXIS_LEFTY)) {
        return;
    }
    StickAxis& axis = across ? pad->second->across : pad->second->along;
    const int side = axis.move_to(static_cast<float>(motion.value) / SDL_JOYSTICK_AXIS_MAX);
    if (side != 0) {
        const Action sideways = side < 0 ? Action::left : Action::right;
        const Action upright = side < 0 ? Action::up : Action::down;
        add_press({{across ? sideways : upright}, Device::pad}, input);
    }
}

void Devices::add_press(const Press& press, Input& input) {
    last_used_ = press.device;
    if (!press.actions.empty()) {
        input.events.emplace_back(press);
    }
}

void Devices::add_pointer(int x, int y, bool clicked, Input& input) const {
    if (window_->mouse_captured()) {
        return;
    }
    const float density = window_->pixel_density();
    input.events.emplace_back(Pointer{static_cast<float>(x) * density, static_cast<float>(y) * density, clicked});
}

void Devices::plug_in(int index) {
    if (SDL_GameController* controller = SDL_GameControllerOpen(index)) {
        pads_[SDL_JoystickGetDeviceInstanceID(index)] =
            std::make_unique<Pad>(Pad{.controller = {controller, &SDL_GameControllerClose}});
    }
}

}  // namespace platform
