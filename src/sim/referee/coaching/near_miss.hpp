// Detects dodges and near misses: those that would have been a hit if Hoppy had moved a tenth of a second later. It
// only watches, so it changes no score and no replay.
#pragma once

#include "sim/runner/run.hpp"

namespace referee {

/// A hazard that has just gone by untouched.
struct Dodge {
    const runner::HazardDef* shape = nullptr;
    bool near_miss = false;
};

class DodgeSpotter {
public:
    static constexpr core::Ticks near_miss_margin = 6;

    using Dodges = core::FixedVector<Dodge, 64>;

    /// Call after each step.
    Dodges watch(const runner::Run& run);

private:
    /// A hazard that is level with Hoppy, or about to be.
    struct Passing {
        int id = 0;
        bool near_miss = false;
    };

    runner::Hindsight hindsight_;
    core::FixedVector<Passing, 64> passing_;
};

}  // namespace referee
