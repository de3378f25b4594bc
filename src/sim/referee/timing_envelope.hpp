// Everywhere that Hoppy could be when presses land off time, held as two bodies stepped by the rules' own movement
// code: one whose presses all landed as early as they could, and one whose presses all landed late. `allows` admits
// only presses for which every other timing stays between those two, so what clears both clears them all.
#pragma once

#include "sim/referee/course.hpp"

namespace referee {

/// A dive is the roll button pressed in the air.
enum class Press : std::uint8_t { left, right, jump, roll, dive };

runner::Input input_for(Press press);

struct TimingEnvelope {
    runner::Player early;
    runner::Player late;
    Ticks tick = 0;  ///< Steps done.

    void step(const runner::Tuning& tuning, runner::Input to_early = {}, runner::Input to_late = {});
    bool at_rest(const runner::Tuning& tuning) const { return early.at_rest(tuning) && late.at_rest(tuning); }

    /// Whether `press` could start landing on the next step.
    bool allows(const runner::Tuning& tuning, Press press) const;

    /// Whether every timing is out of the obstacle now, or on the prize.
    bool satisfies(const runner::Tuning& tuning, const Mark& mark) const;
};

}  // namespace referee
