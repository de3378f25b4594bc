// The loaded rules and content of both the Corridor and the regions, which a host lends to Game.
#pragma once

#include "data/content/packs/pack.hpp"
#include "engine/core/text.hpp"
#include "sim/region/records/world_content.hpp"
#include "sim/runner/replay/rulesets.hpp"

namespace content {
class ContentDB;
}

namespace game {

struct GameRules {
    runner::Rulebook corridor;             ///< Of new runs of Classic,
    std::optional<runner::Rulebook> ship;  ///< and of Ship It, if the content has it.
    region::WorldContent content;
    runner::Marks marks;                     ///< That every run has. A rulebook with `packs` also marks its own runs.
    std::vector<runner::Rulebook> versions;  ///< Of each ruleset, oldest first, for replays and tracks.
    std::vector<runner::ListedTrack> tracks;

    runner::Rulesets rulesets() const { return {corridor, versions, ship ? &*ship : nullptr}; }
};

/// Every version of the ruleset, with the packs and the config's tuning over it. Throws core::InputError for a fault.
GameRules make_rules(const content::Sources& sources, const std::optional<core::NamedText>& config = {});

/// The same from a database of those sources. The packs that `marking` names mark every run, as those of `--content`
/// do, and the rest only the modes whose records they change.
GameRules make_rules(const content::ContentDB& database, const content::Sources& sources,
                     const std::optional<core::NamedText>& config, const std::vector<std::string>& marking);

}  // namespace game
