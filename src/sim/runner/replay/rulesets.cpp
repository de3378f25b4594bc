#include "sim/runner/replay/rulesets.hpp"

#include <algorithm>

#include "sim/runner/replay/fingerprint.hpp"

namespace runner {

const Rulebook& Rulesets::current(Mode mode) const {
    if (mode == Mode::track) {
        const auto latest = std::ranges::find(versions_.rbegin(), versions_.rend(), Mode::track, &Rulebook::mode);
        return latest != versions_.rend() ? *latest : *classic_;
    }
    return mode == Mode::ship && ship_ != nullptr ? *ship_ : *classic_;
}

const Rulebook* Rulesets::find(const Claims& claims) const {
    const auto fits = [&](const Rulebook& rules) {
        return rules.ruleset.name == claims.ruleset.name && rules.ruleset.version >= claims.ruleset.version &&
               fingerprint(rules.catalog) == claims.content && fingerprint(rules.tuning) == claims.tuning;
    };
    // The oldest comes first, since versions that differ only in a dodge hint have the same fingerprints.
    if (const auto found = std::ranges::find_if(versions_, fits); found != versions_.end()) {
        return &*found;
    }
    const Rulebook& latest = current(claims.ruleset.mode());
    return fits(latest) ? &latest : nullptr;
}

const Rulebook* Rulesets::named(const RulesetId& id) const {
    if (const auto found = std::ranges::find(versions_, id, &Rulebook::ruleset); found != versions_.end()) {
        return &*found;
    }
    const Rulebook& latest = current(id.mode());
    return latest.ruleset == id ? &latest : nullptr;
}

const Rulebook& Rulesets::rules_for(const Replay& replay) const {
    const SharedTrack& track = replay.setup.track.layout;
    const Rulebook* found = track ? of_track(track->def()) : find(replay.claims);
    return found != nullptr ? *found : current(replay.claims.ruleset.mode());
}

}  // namespace runner
