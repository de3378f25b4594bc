#include "hosts/web/page_devices.hpp"

#include "engine/input/key_names.hpp"

namespace web {
namespace {

using emscripten::val;

/// `button` is its place in the Gamepad API's standard layout.
input::Press standard_press(const input::Bindings& bindings, int button) {
    constexpr int left_trigger = 6;
    constexpr int right_trigger = 7;
    if (button == left_trigger || button == right_trigger) {
        return input::trigger_press(bindings, input::triggers.at(button - left_trigger));
    }
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_INVALID,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                 SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    return button < std::ssize(buttons) ? input::button_press(bindings, buttons[button])
                                        : input::Press{{}, input::Device::pad};
}

input::Press with_modifiers(input::Press press, const val& event) {
    press.shift = event["shift"].isTrue();
    press.control = event["control"].isTrue();
    return press;
}

}  // namespace

input::Input PageDevices::read(const val& frame, const input::Bindings& bindings) {
    input::Input input{.interrupted = frame["interrupted"].as<bool>(), .hidden = frame["hidden"].as<bool>()};
    for (const val& event : frame["events"]) {
        read_event(event, bindings, input);
    }
    input::Actions held;
    for (const val& code : frame["keysDown"]) {
        held.add_all(input::key_press(bindings, input::key_coded(code.as<std::string>())).actions);
    }
    read_pad(frame["pad"], bindings, input, held);
    input.held = input::held_from(held);
    const std::vector<float> axes = emscripten::convertJSArrayToNumberVector<float>(frame["pad"]["axes"]);
    input.held.move = input::further(input.held.move, input::tilt_of(axes.at(0), -axes.at(1)));
    input.held.look = input::further(input.held.look, input::tilt_of(axes.at(2), -axes.at(3)));

    const val mouse = frame["mouse"];
    input.held.pointer = mouse["left"].as<bool>();
    input.held.block |= mouse["right"].as<bool>();
    input.held.mouse_right = mouse["movedRight"].as<float>();
    input.held.mouse_forward = -mouse["movedDown"].as<float>();
    input.device = last_used_;
    return input;
}

void PageDevices::read_event(const val& event, const input::Bindings& bindings, input::Input& input) {
    const auto kind = event["kind"].as<std::string>();
    if (kind == "key") {
        const SDL_Scancode code = input::key_coded(event["code"].as<std::string>());
        input::Press press = input::key_press(bindings, code, event["alt"].as<bool>() ? KMOD_ALT : KMOD_NONE);
        press = with_modifiers(press, event);
        press.repeat = event["repeat"].as<bool>();
        press.letter = press.control ? event["letter"].as<std::string>()[0] : '\0';
        // A phone's keyboard sends Enter too.
        const input::Device before = last_used_;
        add_press(press, input);
        last_used_ = event["inField"].as<bool>() ? before : last_used_;
    } else if (kind == "text") {
        input.events.emplace_back(input::Typed{event["text"].as<std::string>(), event["replaces"].as<bool>()});
    } else if (kind == "pointer") {
        last_used_ = last_used_ == input::Device::touch ? input::Device::keyboard : last_used_;
        input.events.emplace_back(input::Pointer{.x = event["x"].as<float>(),
                                                 .y = event["y"].as<float>(),
                                                 .clicked = event["clicked"].as<bool>(),
                                                 .shift = event["shift"].isTrue()});
    } else if (kind == "touch") {
        last_used_ = input::Device::touch;
        input.events.emplace_back(input::Touch{static_cast<input::Touch::Phase>(event["phase"].as<int>()),
                                               event["finger"].as<int>(), event["x"].as<float>(),
                                               event["y"].as<float>(), event["seconds"].as<double>()});
    } else if (kind == "capturedClick") {
        add_press(input::click_press(SDL_BUTTON_LEFT + event["button"].as<int>()), input);
    } else if (kind == "wheel") {
        const input::Press turn{{event["up"].as<bool>() ? input::Action::zoom_in : input::Action::zoom_out}};
        add_press(with_modifiers(turn, event), input);
    }
}

void PageDevices::read_pad(const val& pad, const input::Bindings& bindings, input::Input& input, input::Actions& held) {
    const std::set<int> before = std::exchange(buttons_down_, {});
    for (const int button : emscripten::convertJSArrayToNumberVector<int>(pad["buttonsDown"])) {
        const input::Press press = standard_press(bindings, button);
        buttons_down_.insert(button);
        held.add_all(press.actions);
        if (!before.contains(button)) {
            add_press(press, input);
        }
    }
    for (const SDL_GameControllerAxis axis : {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY}) {
        if (const int side = stick_.at(axis).move_to(pad["axes"][static_cast<int>(axis)].as<float>()); side != 0) {
            add_press(input::flick_press(axis, side), input);
        }
    }
}

void PageDevices::add_press(const input::Press& press, input::Input& input) {
    last_used_ = press.device;
    input.events.emplace_back(press);
}

}  // namespace web
