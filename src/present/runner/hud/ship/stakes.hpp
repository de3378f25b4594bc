// What Hoppy's unpushed commits are worth, now and on each side of the next gate. It is worked out from a run of Ship
// It alone, and draws nothing.
#pragma once

#include "sim/runner/run.hpp"

namespace present {

/// Until something that is at `z` is level with Hoppy, if it comes at its own `speed` besides the corridor's. Negative
/// once it has gone by.
float seconds_away(const runner::Run& run, double z, double speed = 0);

/// The points that a gate would pay now.
int push_worth(const runner::Run& run);

struct GateOffer {
    int lane = 0;
    float seconds = 0;         ///< Until it arrives.
    runner::Branch if_passed;  ///< With what perks and debts would do about it.
};

/// Of the nearest gate that has yet to arrive.
std::optional<GateOffer> next_gate_offer(const runner::Run& run);

}  // namespace present
