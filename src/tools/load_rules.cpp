#include "tools/load_rules.hpp"

#include <fmt/core.h>

#include <iostream>

#include "data/content/content_db.hpp"
#include "data/content/tuning_file.hpp"
#include "data/replays/replay_file.hpp"
#include "engine/core/input_error.hpp"
#include "system/files/read_pack.hpp"
#include "system/files/text_file.hpp"

namespace tools {

const region::RegionDef& region_named(const GameRules& rules, const region::Id& id) {
    if (!rules.content.regions.contains(id)) {
        throw core::InputError(fmt::format(R"(--region: the content has no region "{}")", id));
    }
    return rules.content.regions.at(id);
}

runner::Tuning load_tuning(const RuleOptions& options) {
    return options.config ? content::read_tuning(files::read_named(*options.config)) : runner::Tuning{};
}

content::Sources load_sources(const std::vector<std::filesystem::path>& packs) {
    content::Sources sources = files::read_sources(files::shipped_folder(), packs);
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
    return {.corridor = {.tuning = tuning, .catalog = database.catalog()},
            .content = database.content(),
            .marks = options.marks()};
}

runner::Rulebook load_rules(const RuleOptions& options) {
    return load_game_rules(options).corridor;
}

core::NamedText read_replay_file(const std::filesystem::path& path) {
    return files::read_named(path, replays::max_replay_mebibytes);
}

}  // namespace tools
