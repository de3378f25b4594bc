// The input to one step of the rules, from a player, a bot or a replay.
#pragma once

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

}  // namespace runner
