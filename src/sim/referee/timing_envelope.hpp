// Everywhere that Hoppy could be when presses land off time, held as two bodies stepped by the rules' own movement
// code: one whose presses all landed as early as they could, and one whose presses all landed late. `allows` admits
// only presses for which every other timing stays between those two, so what clears both clears them all.
#pragma once

#include "sim/referee/course.hpp"

namespace referee {

/// The buttons, in their order, and then roll and jump as they are when pressed in the air.
enum class Press : std::uint8_t { left, right, jump, roll, dive, air_jump };

runner::Input input_for(Press press);

struct TimingEnvelope {
    runner::Player early;
    runner::Player late;
    Ticks tick = 0;                    ///< Steps done.
    const Terrain* terrain = nullptr;  ///< With none, the floor is level.
    Ticks last_cue = 0;                ///< The tick of the latest mark that asked for a press and has had it.

    void step(const runner::Tuning& tuning, runner::Input to_early = {}, runner::Input to_late = {});
    /// Steps with no press, up to that tick.
    void coast(const runner::Tuning& tuning, Ticks until);
    bool at_rest(const runner::Tuning& tuning) const { return early.at_rest(tuning) && late.at_rest(tuning); }

    /// Whether `press` could start landing on the next step.
    bool allows(const runner::Tuning& tuning, Press press) const;

    /// Whether a press that starts landing now would do the same to the late body, `delay` ticks on, as to the early.
    bool keeps_together(const runner::Tuning& tuning, Press press, Ticks delay) const;
    /// Whether every timing is out of the obstacle now, or on the prize.
    bool satisfies(const runner::Tuning& tuning, const Mark& mark) const;
};

}  // namespace referee
