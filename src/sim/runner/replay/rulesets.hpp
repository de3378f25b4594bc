// Picks the rulebook that a replay was played under, from among the versions that this game has. It owns none of them.
#pragma once

#include <span>

#include "sim/runner/replay/replay.hpp"

namespace runner {

class Rulesets {
public:
    /// New runs play by `classic`, or by `ship` where there is one. All must outlive this. A rulebook alone converts to
    /// a set of one.
    Rulesets(const Rulebook& classic, std::span<const Rulebook> versions = {}, const Rulebook* ship = nullptr)
        : classic_(&classic), ship_(ship), versions_(versions) {}

    bool has(Mode mode) const { return current(mode).mode() == mode; }
    /// What new runs of the mode play by, if it `has` that mode.
    const Rulebook& current(Mode mode = Mode::classic) const;
    /// The version that the claims name, or else a later one, whose records and tuning are those claimed: a run that
    /// was played with a pack still plays once the pack has been approved. Null if there is none.
    const Rulebook* find(const Claims& claims) const;
    /// Null if this game does not have that version.
    const Rulebook* named(const RulesetId& id) const;
    const Rulebook* of_track(const TrackDef& track) const { return named({"track", track.rules}); }

    /// What the replay goes on under. One that has yet to be played claims only a ruleset's name, and gets
    /// that one's current rules, or those that its track names.
    const Rulebook& rules_for(const Replay& replay) const;

private:
    const Rulebook* classic_;
    const Rulebook* ship_;
    std::span<const Rulebook> versions_;  // Of each ruleset, oldest first.
};

}  // namespace runner
