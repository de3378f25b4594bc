#include "tools/load_rules.hpp"

#include <fmt/core.h>

#include <iostream>

#include "data/content/content_db.hpp"
#include "system/files/read_pack.hpp"
#include "data/content/tuning_file.hpp"
#include "engine/core/input_error.hpp"

namespace tools {

const region::RegionDef& GameRules::region_named(const region::Id& id) const {
    if (!content.regions.contains(id)) {
        throw core::InputError(fmt::format(R"(--region: the content has no region "{}")", id));
    }
    return content.regions.at(id);
}

runner::Tuning load_tuning(const RuleOptions& options) {
    return options.config ? content::load_tuning(*options.config) : runner::Tuning{};
}

content::Sources load_sources(const std::vector<std::filesystem::path>& packs) {
    content::Sources sources = files::read_sources(content::shipped_folder(), packs);
    const auto print_warnings = [](const content::Pack& pack) {
        for (const std::string& warning : pack.warnings) {
            std::cerr << "corridor: " << warning << '\n';
        }
    };
    print_warnings(sources.approved);
    std::ranges::for_each(sources.packs, print_warnings);
    return sources;
}

GameRules load_game_rules(const RuleOptions& options) {
    const runner::Tuning tuning = load_tuning(options);
    const content::ContentDB database(load_sources(options.content), content::ValidationLevel::to_load);
    return {.corridor = {.tuning = tuning, .catalog = database.catalog()}, .content = database.content()};
}

runner::Rulebook load_rules(const RuleOptions& options) {
    return load_game_rules(options).corridor;
}

}  // namespace tools
