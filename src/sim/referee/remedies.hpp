// The presses that could help with a mark that would go wrong, each with the tick on which it is most comfortable. They
// are guesses, and the planner finds out which of them work.
#pragma once

#include "sim/referee/skill.hpp"
#include "sim/referee/timing_envelope.hpp"

namespace referee {

/// A press for a mark is sought no further ahead of it than this.
inline constexpr Ticks look_back = 72;

struct Remedy {
    Press press = Press::jump;
    Ticks comfortable = 0;
    bool completes = true;  ///< False where it only prepares: the first of two lane changes, or a dive.
    core::FixedVector<Ticks, 4> tried;
};

using Remedies = core::FixedVector<Remedy, 10>;

/// `mark` is one of `course`, and `envelope` stands where a press for it could first land.
Remedies remedies_for(const runner::Tuning& tuning, const Reflexes& reflexes, const Course& course, const Mark& mark,
                      const TimingEnvelope& envelope);

}  // namespace referee
