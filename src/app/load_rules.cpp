#include "app/load_rules.hpp"

#include "content/content_db.hpp"
#include "content/tuning_file.hpp"

namespace app {

GameRules load_game_rules(const RuleOptions& options) {
    const runner::Tuning tuning = options.config ? content::load_tuning(*options.config) : runner::Tuning{};
    const content::ContentDB database(content::shipped_folder(), options.content);
    return {.corridor = {.tuning = tuning, .catalog = database.catalog()}, .almanac = database.almanac()};
}

runner::Rulebook load_rules(const RuleOptions& options) {
    return load_game_rules(options).corridor;
}

}  // namespace app
