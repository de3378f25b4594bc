// Puts together what every command plays by.
#pragma once

#include "app/options.hpp"
#include "region/almanac/almanac.hpp"
#include "runner/rulebook/rulebook.hpp"

namespace app {

struct GameRules {
    runner::Rulebook corridor;
    region::Almanac almanac;

    /// The one that `--region` names. Throws core::InputError if the content lacks it.
    const region::RegionDef& region_named(const region::Id& id) const;
};

/// The shipped tuning and content with the options' files over them. Throws core::InputError if any is faulty.
GameRules load_game_rules(const RuleOptions& options);

/// The same, for a command that stays in the Corridor.
runner::Rulebook load_rules(const RuleOptions& options);

}  // namespace app
