// How well an autopilot may play. The human limits are what "fair" means in this game. Ticks.
#pragma once

#include <cstdint>

#include "engine/core/enum_names.hpp"
#include "engine/core/ticks.hpp"

namespace referee {

/// `perfect` and `human` play to survive. `expert` has the human limits and plays for score, as does `novice`.
enum class Skill : std::uint8_t { perfect, human, expert, novice };

constexpr auto spellings(Skill) {
    return core::words("perfect", "human", "expert", "novice");
}

struct Reflexes {
    core::Ticks reaction = 0;   ///< For which a thing must have shown before it can be acted on.
    core::Ticks press_gap = 1;  ///< Least time from one press landing to the next.
    core::Ticks jitter = 0;     ///< Most that a press lands before or after the tick that it was meant for.
};

inline constexpr Reflexes perfect_reflexes{};
inline constexpr Reflexes human_reflexes{.reaction = 18, .press_gap = 6, .jitter = 3};

/// How a player errs beyond what it allows for.
struct Errors {
    core::Ticks scatter = 0;  ///< Most that a press is off by, as the sum of two even draws. With 0, it is the jitter.
    double slips = 0;         ///< The share of presses that are of the wrong button.
};

/// These come from measurements of people, and the game is tuned to them. docs/fairness.md has the reasons.
inline constexpr Reflexes novice_reflexes{.reaction = 27, .press_gap = 9, .jitter = 3};
inline constexpr Errors novice_errors{.scatter = 6, .slips = 0.03};

/// What a bot wants of Ship It's gates and forks.
struct Policy {
    int push_at = 3;  ///< `novice` takes a gate once the multiplier is this or more, and passes up the others.
    int door = -1;    ///< The lane to take at every fork, or -1 to choose as its skill does.
};

}  // namespace referee
