// Goes back a few seconds from a catch and finds how it could have been avoided, by handing the controls to the
// autopilot. Ticks count from the start of the replay's last leg.
#pragma once

#include "sim/referee/skill.hpp"
#include "sim/runner/replay/replay.hpp"

namespace referee {

struct WayThrough {
    core::Ticks from = 0;  ///< Where the autopilot takes over.
    core::Ticks catch_at = 0;
    runner::Replay replay;       ///< The player's up to there, and then the autopilot's to a little beyond the catch.
    std::optional<Skill> skill;  ///< Empty if changed rules have left no way, when `replay` ends at `from`.
};

/// It goes back no further than it must, and tries a person's reflexes before perfect ones. The replay must end in a
/// catch.
WayThrough find_way_through(const runner::Rulebook& rules, const runner::Replay& replay);

}  // namespace referee
