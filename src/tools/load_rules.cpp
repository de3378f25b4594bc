#include "tools/load_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "data/replays/links.hpp"
#include "data/tracks/open_track.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "engine/core/input_error.hpp"
#include "engine/core/suggestion.hpp"
#include "game/packs/trial.hpp"
#include "system/files/read_pack.hpp"
#include "system/files/text_file.hpp"

namespace tools {

const region::RegionDef& region_named(const GameRules& rules, const region::Id& id) {
    if (id.empty() && !rules.content.regions.empty()) {
        const auto order = [](const auto& entry) { return entry.second.order; };
        return std::ranges::min_element(rules.content.regions, {}, order)->second;
    }
    if (!rules.content.regions.contains(id)) {
        throw core::InputError(fmt::format(R"(--region: the content has no region "{}")", id));
    }
    return rules.content.regions.at(id);
}

std::optional<core::NamedText> read_config(const RuleOptions& options) {
    return options.config ? std::optional(files::read_named(*options.config)) : std::nullopt;
}

std::string short_name_of(const std::filesystem::path& pack) {
    const std::filesystem::path place = std::filesystem::absolute(pack).lexically_normal();
    return (place.has_filename() ? place : place.parent_path()).filename().string();
}

void print_warnings(const content::Pack& pack) {
    for (const std::string& warning : pack.warnings) {
        std::cerr << "corridor: " << warning << '\n';
    }
}

content::Sources load_sources(const std::vector<std::filesystem::path>& packs) {
    content::Sources sources = files::read_sources(files::shipped_folder(), packs);
    for (content::Pack& pack : sources.packs) {
        pack.short_name = short_name_of(pack.name);
    }
    sources.rulesets = files::read_shipped_rulesets();
    print_warnings(sources.approved);
    print_warnings(sources.rulesets);
    std::ranges::for_each(sources.packs, print_warnings);
    return sources;
}

GameRules load_game_rules(const RuleOptions& options) {
    const std::optional<core::NamedText> config = read_config(options);
    return game::make_rules(load_sources(options.content), config);
}

const runner::Rulebook& rules_of(const GameRules& rules, runner::Mode mode) {
    if (!rules.rulesets().has(mode)) {
        throw core::InputError("--mode: the content has no Ship It, or the --config contradicts its tuning");
    }
    return rules.rulesets().current(mode);
}

runner::ListedTrack load_track(const std::string& given, const GameRules& rules) {
    std::error_code ignored;
    const bool is_file = std::filesystem::exists(given, ignored) && !std::filesystem::is_directory(given, ignored);
    if (is_file || tracks::is_code(given)) {
        return tracks::open_track(
            is_file ? files::read_named(given, tracks::max_record_mebibytes) : core::NamedText{"the code", given},
            rules.rulesets());
    }
    const auto listed = std::ranges::find(rules.tracks, given, &runner::ListedTrack::id);
    if (listed == rules.tracks.end()) {
        std::vector<std::string> ids(rules.tracks.size());
        std::ranges::transform(rules.tracks, ids.begin(), &runner::ListedTrack::id);
        throw core::InputError(
            fmt::format("{}: is not a file, a code, a link or a track's id{}; `corridor track list` has those",
                        json::shown(given), core::suggestion(given, ids)));
    }
    tracks::rules_of(listed->track, rules.rulesets());
    return *listed;
}

std::optional<present::Trial> trial_asked(const TrialOptions& options, present::RunKind kind) {
    if (!options.chunk && !options.boss) {
        return std::nullopt;
    }
    return options.chunk ? present::Trial{present::Trial::Kind::chunk, *options.chunk, kind}
                         : present::Trial{present::Trial::Kind::boss, *options.boss, kind};
}

runner::Replay load_trial(const present::Trial& trial, const GameRules& rules, std::uint64_t seed) {
    rules_of(rules, trial.run.mode);
    try {
        return game::opening_of_trial(rules, trial, seed);
    } catch (const core::InputError& error) {
        const bool is_chunk = trial.kind == present::Trial::Kind::chunk;
        throw core::InputError(fmt::format("{}: {}", is_chunk ? "--chunk" : "--boss", error.what()));
    }
}

core::NamedText read_replay_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (replays::is_link(path.native()) && !std::filesystem::exists(path, ignored)) {
        return replays::replay_in_link(path.native());
    }
    const core::NamedText file = files::read_named(path, replays::max_replay_mebibytes);
    return replays::is_link(file.text) ? replays::replay_in_link(file.text) : file;
}

}  // namespace tools
