#include "tools/load_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <set>

#include "data/content/content_db.hpp"
#include "data/content/tuning_file.hpp"
#include "data/replays/replay_file.hpp"
#include "engine/core/input_error.hpp"
#include "system/files/read_pack.hpp"
#include "system/files/text_file.hpp"

namespace tools {
namespace {

/// Without their folders, which would mean nothing to whoever is sent a replay.
std::vector<std::string> packs_in_catalog(const content::Sources& sources, const content::ContentDB& database) {
    std::set<std::string> files;
    for (const content::PackRecord& record : database.pack_records()) {
        if (content::of_the_runner(record.type)) {
            files.insert(record.file);
        }
    }
    const auto in_catalog = [&](const content::RecordText& record) { return files.contains(record.name); };
    std::set<std::string> names;
    for (const content::Pack& pack : sources.packs) {
        if (std::ranges::any_of(pack.records, in_catalog)) {
            const std::filesystem::path place = std::filesystem::absolute(pack.name).lexically_normal();
            names.insert((place.has_filename() ? place : place.parent_path()).filename().string());
        }
    }
    return {names.begin(), names.end()};
}

}  // namespace

const region::RegionDef& region_named(const GameRules& rules, const region::Id& id) {
    if (!rules.content.regions.contains(id)) {
        throw core::InputError(fmt::format(R"(--region: the content has no region "{}")", id));
    }
    return rules.content.regions.at(id);
}

std::optional<core::NamedText> read_config(const RuleOptions& options) {
    return options.config ? std::optional(files::read_named(*options.config)) : std::nullopt;
}

content::Sources load_sources(const std::vector<std::filesystem::path>& packs) {
    content::Sources sources = files::read_sources(files::shipped_folder(), packs);
    sources.rulesets = files::read_shipped_rulesets();
    const auto print_warnings = [](const content::Pack& pack) {
        for (const std::string& warning : pack.warnings) {
            std::cerr << "corridor: " << warning << '\n';
        }
    };
    print_warnings(sources.approved);
    print_warnings(sources.rulesets);
    std::ranges::for_each(sources.packs, print_warnings);
    return sources;
}

GameRules load_game_rules(const RuleOptions& options) {
    const std::optional<core::NamedText> config = read_config(options);
    const content::Sources sources = load_sources(options.content);
    const content::ContentDB database(sources, content::ValidationLevel::to_load);
    const std::vector<std::string> packs = packs_in_catalog(sources, database);
    const auto with_options = [&](runner::Rulebook rules) {
        rules.tuning = config ? content::read_tuning(*config, rules.tuning) : rules.tuning;
        rules.packs = packs;
        return rules;
    };
    GameRules rules;
    rules.corridor = with_options(database.rulebook());
    rules.content = database.content();
    rules.marks = options.marks();
    if (database.differs_from_ruleset()) {
        rules.marks.add(runner::Mark::modded);
    }
    for (const runner::Rulebook& version : database.versions()) {
        try {
            rules.versions.push_back(with_options(version));
        } catch (const core::InputError&) {
            // The config contradicts that version's own tuning, so no replay can have been made with both.
            continue;
        }
    }
    return rules;
}

runner::Rulebook load_rules(const RuleOptions& options) {
    return load_game_rules(options).corridor;
}

core::NamedText read_replay_file(const std::filesystem::path& path) {
    return files::read_named(path, replays::max_replay_mebibytes);
}

}  // namespace tools
