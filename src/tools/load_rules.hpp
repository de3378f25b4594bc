// Puts together what every command plays by.
#pragma once

#include "data/content/packs/pack.hpp"
#include "engine/core/text.hpp"
#include "game/game_rules.hpp"
#include "present/common/packs.hpp"
#include "tools/options.hpp"

namespace tools {

using game::GameRules;

/// The one that `--region` names, or for an empty id the first in order. Throws core::InputError if the content lacks
/// it.
const region::RegionDef& region_named(const GameRules& rules, const region::Id& id);

/// The file that `--config` names, if any.
std::optional<core::NamedText> read_config(const RuleOptions& options);

/// Without its folders.
std::string short_name_of(const std::filesystem::path& pack);

/// Says on stderr which files were left out of it.
void print_warnings(const content::Pack& pack);

/// The shipped records and rulesets, and the records of the packs. Says on stderr which files were left out.
content::Sources load_sources(const std::vector<std::filesystem::path>& packs);

/// Every version of the shipped rules with the options' files over them. Throws core::InputError if any is faulty.
GameRules load_game_rules(const RuleOptions& options);

/// Those that `--mode` names. Throws core::InputError if the content or the config leaves no such mode.
const runner::Rulebook& rules_of(const GameRules& rules, runner::Mode mode);

/// From a file, a code, a link, or the id of one among the content. Throws core::InputError if it cannot be played.
runner::ListedTrack load_track(const std::string& given, const GameRules& rules);

/// The one that `--chunk` or `--boss` names, if either does.
std::optional<present::Trial> trial_asked(const TrialOptions& options, present::RunKind kind);

/// Its opening. Throws core::InputError if the content has no such record.
runner::Replay load_trial(const present::Trial& trial, const GameRules& rules, std::uint64_t seed);

/// A link may stand in place of the path, or be what the file holds. Throws core::InputError if it cannot be read, or
/// is too long to be a replay.
core::NamedText read_replay_file(const std::filesystem::path& path);

}  // namespace tools
