// Puts together what every command plays by.
#pragma once

#include "tools/options.hpp"
#include "data/content/packs/pack.hpp"
#include "sim/region/records/world_content.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace tools {

struct GameRules {
    runner::Rulebook corridor;
    region::WorldContent content;

    /// The one that `--region` names. Throws core::InputError if the content lacks it.
    const region::RegionDef& region_named(const region::Id& id) const;
};

/// The defaults, with any `--config` over them.
runner::Tuning load_tuning(const RuleOptions& options);

/// The shipped records and those of the packs. Says on stderr which files were left out.
content::Sources load_sources(const std::vector<std::filesystem::path>& packs);

/// The shipped tuning and content with the options' files over them. Throws core::InputError if any is faulty.
GameRules load_game_rules(const RuleOptions& options);

/// The same, for a command that stays in the Corridor.
runner::Rulebook load_rules(const RuleOptions& options);

}  // namespace tools
