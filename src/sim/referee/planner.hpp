// Finds presses that get through a course however each of them is mistimed. It coasts to the first mark that would go
// wrong, tries the presses that could mend it, the most comfortable timing first, and goes on from there.
// A plan that it returns is safe. It may miss one that exists, which errs toward calling content unfair.
#pragma once

#include "sim/referee/skill.hpp"
#include "sim/referee/timing_envelope.hpp"

namespace referee {

/// Where a plan starts from.
struct Stance {
    TimingEnvelope envelope;
    Ticks next_press = 1;  ///< The first step on which a press may land.
};

struct Move {
    Press press = Press::jump;
    Ticks from = 0;  ///< It lands on this step or up to twice the jitter later.
    Stance after;    ///< Once it has surely landed.
};

using Plan = core::FixedVector<Move, 32>;

/// How many presses a search may try before it gives up.
inline constexpr int thorough_search = 20000;
inline constexpr int quick_search = 1500;

/// `reflexes.reaction` is the caller's to apply, by what it puts on the course and by `start.next_press`.
std::optional<Plan> find_plan(const runner::Tuning& tuning, const Reflexes& reflexes, const Stance& start,
                              const Course& course, int effort = thorough_search);
/// The same, and it takes the presses that it tries off `effort`.
std::optional<Plan> find_plan_within(const runner::Tuning& tuning, const Reflexes& reflexes, const Stance& start,
                                     const Course& course, int& effort);

}  // namespace referee
