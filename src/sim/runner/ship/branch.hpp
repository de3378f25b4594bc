// The commits that Hoppy carries in Ship It, and the multiplier that a push would score them by. They are worth nothing
// until they are pushed. Sends pushed and commits_spilled.
#pragma once

#include "engine/core/hasher.hpp"
#include "sim/runner/ledger.hpp"
#include "sim/runner/ship/route.hpp"

namespace runner {

class Branch {
public:
    int unpushed() const { return unpushed_; }
    int multiplier() const { return multiplier_; }
    static int multiplier_limit(const Tuning& tuning, const Traits& traits);

    /// Takes them away if `commits` is negative, down to none.
    void add(int commits, Tallies& tallies);
    /// The same for a share of them, up to a limit.
    void add_interest(double share, Tallies& tallies);
    /// Scores `commits` of them at the multiplier, which stays as it is.
    void bank(const Tuning& tuning, int commits, Stop& stop, Ledger& ledger, Events& events);
    /// Scores them all, and starts the multiplier again.
    void push(const Tuning& tuning, Route& route, Ledger& ledger, Events& events);
    void raise_multiplier(const Tuning& tuning, const Traits& traits, int steps);
    /// Loses the multiplier, and the commits that no perk keeps. Returns how many that is.
    int spill(const Traits& traits, Tallies& tallies, Events& events);

    void hash_into(core::Hasher& hasher) const { hasher.add(unpushed_, multiplier_); }

private:
    int unpushed_ = 0;
    int multiplier_ = 1;
};

}  // namespace runner
