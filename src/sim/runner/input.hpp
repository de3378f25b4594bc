// The input to one step of the rules, from a player, a bot or a replay.
#pragma once

#include <cstdint>

#include "engine/core/enum_names.hpp"
#include "engine/core/ticks.hpp"

namespace runner {

/// Each field is a fresh press, never a held key.
struct Input {
    bool left = false;
    bool right = false;
    bool jump = false;  ///< Also skips an intro that can be skipped, and then does not jump.
    bool roll = false;
    bool skip = false;  ///< Skips an intro and does nothing else.

    bool operator==(const Input&) const = default;
};

struct TimedInput {
    core::Ticks tick = 0;  ///< It applies to the step that leaves this one.
    Input input;

    bool operator==(const TimedInput&) const = default;
};

enum class Button : std::uint8_t { left, right, jump, roll };

constexpr auto spellings(Button) {
    return core::words("left", "right", "jump", "roll");
}

constexpr Input pressing(Button button) {
    return {button == Button::left, button == Button::right, button == Button::jump, button == Button::roll};
}

/// With left and right changed over.
constexpr Button mirror_of(Button button) {
    if (button == Button::left || button == Button::right) {
        return button == Button::left ? Button::right : Button::left;
    }
    return button;
}

}  // namespace runner
