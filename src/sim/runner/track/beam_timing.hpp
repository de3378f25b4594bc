// When a timed hazard should arrive. Ticks.
#pragma once

#include "sim/runner/track/track.hpp"

namespace runner {

// A timed beam is met this late in one of its states. By then that state has shown for long enough to be read and
// answered, and it will not change until Hoppy is through.
inline constexpr Ticks beam_least_left = 12;
inline constexpr Ticks beam_most_left = 20;

/// How much later than `elapsed` that next is.
inline Ticks wait_for_beam(const HazardDef& shape, Ticks elapsed) {
    for (Ticks wait = 0;; ++wait) {
        const BeamPhase phase = beam_phase(shape, elapsed + wait);
        if (phase.state->on && phase.left >= beam_least_left && phase.left <= beam_most_left) {
            return wait;
        }
    }
}

}  // namespace runner
