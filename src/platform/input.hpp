// What the player did during one frame, in order, as plain values that name no device library.
// Presses are listed rather than polled, so a tap shorter than a frame still counts.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <variant>
#include <vector>

namespace platform {

enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    jump,
    roll,
    pause,
    accept,
    back,
    next,
    erase,
    emote,
    demonstrate,
    attack,
    dodge,
    block,
    interact,
    eat,
    lead,
    journal,
    map,
    satchel,
    page_back,
    page_on,
    zoom_in,
    zoom_out,
    toggle_debug,
    toggle_autopilot,
    toggle_fullscreen,
};

class Actions {
public:
    constexpr Actions() = default;
    constexpr Actions(std::initializer_list<Action> actions) {
        for (const Action action : actions) {
            bits_ |= bit(action);
        }
    }

    constexpr bool has(Action action) const { return (bits_ & bit(action)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }

private:
    static constexpr unsigned bit(Action action) { return 1U << static_cast<unsigned>(action); }

    unsigned bits_ = 0;
};

enum class Device : std::uint8_t { keyboard, pad };

/// One key, button or flick of a stick. It carries all its meanings, so that whoever acts on one uses up the rest.
struct Press {
    Actions actions;
    Device device = Device::keyboard;
    bool repeat = false;  ///< The key is being held. Menus follow repeats; play ignores them.
    bool types = false;   ///< The key also types a character, which is all that it means in a text field.

    bool is(Action action) const { return actions.has(action); }
};

/// UTF-8, as composed by the keyboard layout or input method.
struct Typed {
    std::string text;
};

/// The free mouse moved or was clicked. Pixels from the top left of the picture.
struct Pointer {
    float x = 0;
    float y = 0;
    bool clicked = false;
};

using InputEvent = std::variant<Press, Typed, Pointer>;

/// A stick, or keys standing in for one. Its length is at most 1.
struct Tilt {
    float right = 0;
    float forward = 0;
};

/// What is down at the end of the frame, for walking about freely.
struct Held {
    Tilt move;
    Tilt look;   ///< In the lab.
    Tilt orbit;  ///< The same in a region, where the lab's keys have other work.
    bool sprint = false;
    bool crouch = false;
    bool strafe = false;
    bool block = false;
    float mouse_right = 0;  ///< How far a captured mouse has moved in this frame, in its own counts.
    float mouse_forward = 0;
};

struct Input {
    std::vector<InputEvent> events;
    Held held;
    Device device = Device::keyboard;  ///< The one used last, for prompts.
    bool interrupted = false;          ///< The window lost focus or a pad was unplugged.
    bool quit = false;
};

}  // namespace platform
