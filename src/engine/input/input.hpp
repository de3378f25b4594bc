// What the player did during one frame, in order, as plain values that name no device library.
// Presses are listed rather than polled, so a tap shorter than a frame still counts.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/enum_set.hpp"

namespace input {

/// The first group are the menus' own, and fixed. bindings.hpp says which of the rest a player may move.
enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    accept,
    back,
    next,
    erase,
    demonstrate,
    page_back,
    page_on,
    toggle_debug,
    toggle_autopilot,
    toggle_fullscreen,
    pause,

    lane_left,
    lane_right,
    jump,
    roll,
    retry,

    walk_forward,
    walk_left,
    walk_back,
    walk_right,
    look_left,
    look_right,
    zoom_out,
    zoom_in,
    sprint,
    stroll,
    hop,
    interact,
    attack,
    block,
    dodge,
    eat,
    lead,
    emote,
    journal,
    map,
    satchel,
};

using Actions = core::EnumSet<Action>;

enum class Device : std::uint8_t { keyboard, pad, touch };

/// One key, button, swipe or flick of a stick. It carries all its meanings, so that whoever acts on one uses up the
/// rest.
struct Press {
    Actions actions;
    Device device = Device::keyboard;
    bool repeat = false;  ///< The key is being held. Menus follow repeats; play ignores them.
    bool types = false;   ///< The key also types a character, which is all that it means in a text field.
    std::string source;   ///< The key or button as bindings spell it. Empty for one that cannot be bound.
    bool shift = false;
    bool control = false;  ///< Ctrl is down, or Command.
    char letter = 0;       ///< With `control`, the key's letter under the present layout, in lower case.

    bool is(Action action) const { return actions.has(action); }
    /// A menu takes such a press for its own, whatever else the player has bound to it.
    bool works_menus() const { return is(Action::up) || is(Action::down) || is(Action::accept); }
};

/// UTF-8, as composed by the keyboard layout or input method, or pasted.
struct Typed {
    std::string text;
    bool replaces = false;  ///< It is all of the field's text, as a phone's keyboard has it.
};

/// The free mouse moved or was clicked, or a finger tapped. Pixels from the top left of the picture, as below.
struct Pointer {
    float x = 0;
    float y = 0;
    bool clicked = false;
    bool by_finger = false;
    bool shift = false;
};

/// One finger, as the host reports it. `Gestures` makes taps, swipes and drags of these.
struct Touch {
    enum class Phase : std::uint8_t { down, move, up, cancel };

    Phase phase = Phase::down;
    int finger = 0;
    float x = 0;
    float y = 0;
    double seconds = 0;  ///< When it happened, by any steady clock.
};

/// A finger that is too far from where it came down to be a tap has moved again.
struct Drag {
    float from_x = 0;  ///< Where it came down.
    float from_y = 0;
    float x = 0;
    float y = 0;
    float last_y = 0;
};

using InputEvent = std::variant<Press, Typed, Pointer, Touch, Drag>;

/// Whether the event is a fresh press with this meaning.
inline bool is_press(const InputEvent& event, Action action) {
    const auto* press = std::get_if<Press>(&event);
    return press != nullptr && press->is(action) && !press->repeat;
}

inline bool is_any_click(const InputEvent& event) {
    const auto* pointer = std::get_if<Pointer>(&event);
    return pointer != nullptr && pointer->clicked;
}

/// A stick, or keys standing in for one. Its length is at most 1.
struct Tilt {
    float right = 0;
    float forward = 0;
};

/// What is down at the end of the frame, for walking about freely and for dragging.
struct Held {
    Tilt move;
    Tilt look;
    bool sprint = false;
    bool crouch = false;
    bool strafe = false;
    bool block = false;
    bool hop = false;
    bool pointer = false;   ///< The left mouse button.
    float mouse_right = 0;  ///< How far a captured mouse has moved in this frame, in its own counts.
    float mouse_forward = 0;
};

/// A shake of the pad.
struct Rumble {
    float strength = 0;  ///< 0..1.
    float seconds = 0;
};

struct Input {
    std::vector<InputEvent> events;
    Held held;
    Device device = Device::keyboard;  ///< The one used last, for prompts.
    bool interrupted = false;          ///< The window lost focus or was hidden, or a pad was unplugged.
    bool hidden = false;               ///< The window is minimised.
    bool quit = false;
    std::string dropped;  ///< The name of a file that was dropped on the window, for the host to read.
};

}  // namespace input
