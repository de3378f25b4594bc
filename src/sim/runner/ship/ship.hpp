// All the state that a run has only in Ship It, but for what lies on the track. The run's own steps change it.
#pragma once

#include <optional>

#include "sim/runner/boss/duel.hpp"
#include "sim/runner/hero/hindsight.hpp"
#include "sim/runner/ship/branch.hpp"

namespace runner {

/// The three doors after a boss. Hoppy goes through the one in its lane.
struct Fork {
    Doors doors;
    double z = 0;  ///< Metres, in the frame of geometry.hpp.
};

struct Ship {
    Route route;
    Branch branch;
    std::optional<Fork> fork;
    std::optional<Duel> duel;                ///< There for as long as the encounter is.
    const SetPieceDef* set_piece = nullptr;  ///< The one that Hoppy is in.
    int companion_lane = 0;                  ///< The one that Hoppy last left.
    core::Countdown magnet;
    int near_miss_streak = 0;
    Ticks last_near_miss = 0;  ///< By the run's `elapsed`.
    Hindsight hindsight;
    std::array<int, spellings(Trigger{}).size()> trigger_counts{};
    /// What has happened in this step. Perks and debts answer once Hoppy has met everything, since they may change
    /// the track.
    core::FixedVector<Trigger, 32> triggers;

    void trigger(Trigger what) {
        if (triggers.room() > 0) {
            triggers.push_back(what);
        }
    }

    const Traits& traits() const { return route.traits(); }
};

/// Whether a roll gets rid of a hazard of this shape, and does not only pass beneath it.
inline bool rolls_through(const HazardDef& shape, const Traits& traits) {
    constexpr double lowest = 0.3;  // A pit is not a thing to flatten.
    constexpr double tallest = 1;
    const bool small = shape.lane_span == 1 && shape.top > lowest && shape.top <= tallest && shape.speed == 0;
    return shape.returnable || (traits.has(Trait::squash) && small && shape.hint == DodgeHint::jump_or_lane);
}

}  // namespace runner
