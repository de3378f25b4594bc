// Picks the rulebook that a replay was played under, from among the versions that this game has. It owns none of them.
#pragma once

#include <span>

#include "sim/runner/replay/replay.hpp"

namespace runner {

class Rulesets {
public:
    /// New runs play by `current`. Both must outlive this. A rulebook alone converts to a set of one.
    Rulesets(const Rulebook& current, std::span<const Rulebook> versions = {})
        : current_(&current), versions_(versions) {}

    const Rulebook& current() const { return *current_; }

    /// The version that the claims name, or else a later one, whose records and tuning are those claimed: a run that
    /// was played with a pack still plays once the pack has been approved. Null if there is none.
    const Rulebook* find(const Claims& claims) const;
    /// Null if this game does not have that version.
    const Rulebook* named(const RulesetId& id) const;

    /// What the replay goes on under. One that has yet to be played claims no rules, and gets the current ones.
    const Rulebook& rules_for(const Replay& replay) const;

private:
    const Rulebook* current_;
    std::span<const Rulebook> versions_;  // Oldest first.
};

}  // namespace runner
