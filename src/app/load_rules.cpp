#include "app/load_rules.hpp"

#include <fmt/core.h>

#include "content/content_db.hpp"
#include "content/tuning_file.hpp"
#include "core/input_error.hpp"

namespace app {

const region::RegionDef& GameRules::region_named(const region::Id& id) const {
    if (!almanac.regions.contains(id)) {
        throw core::InputError(fmt::format(R"(--region: the content has no region "{}")", id));
    }
    return almanac.regions.at(id);
}

GameRules load_game_rules(const RuleOptions& options) {
    const runner::Tuning tuning = options.config ? content::load_tuning(*options.config) : runner::Tuning{};
    const content::ContentDB database(content::shipped_folder(), options.content);
    return {.corridor = {.tuning = tuning, .catalog = database.catalog()}, .almanac = database.almanac()};
}

runner::Rulebook load_rules(const RuleOptions& options) {
    return load_game_rules(options).corridor;
}

}  // namespace app
