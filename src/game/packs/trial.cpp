#include "game/packs/trial.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/tracks/open_track.hpp"
#include "engine/core/input_error.hpp"
#include "engine/core/suggestion.hpp"
#include "sim/editor/samples.hpp"
#include "sim/runner/boss/escalation.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace game {
namespace {

using present::Trial;

std::vector<std::string> trial_ids(const GameRules& rules, Trial::Kind kind, runner::Mode mode) {
    std::vector<std::string> ids;
    if (kind == Trial::Kind::track) {
        std::ranges::transform(rules.tracks, std::back_inserter(ids), &runner::ListedTrack::id);
    } else if (rules.rulesets().has(mode) && kind == Trial::Kind::chunk) {
        std::ranges::transform(rules.rulesets().current(mode).catalog.chunks, std::back_inserter(ids),
                               &runner::ChunkDef::id);
    } else if (rules.rulesets().has(mode)) {
        std::ranges::transform(rules.rulesets().current(mode).catalog.bosses, std::back_inserter(ids),
                               &runner::BossDef::kind);
    }
    return ids;
}

/// Among its mode's records.
int index_of_trial(const GameRules& rules, const Trial& trial) {
    const std::vector<std::string> ids = trial_ids(rules, trial.kind, trial.run.mode);
    if (const auto found = std::ranges::find(ids, trial.id); found != ids.end()) {
        return static_cast<int>(found - ids.begin());
    }
    if (trial.kind == Trial::Kind::track) {
        throw core::InputError(fmt::format(R"(there is no track "{}")", trial.id));
    }
    const bool of_ship = trial.run.mode == runner::Mode::ship;
    const std::vector<std::string> others =
        trial_ids(rules, trial.kind, of_ship ? runner::Mode::classic : runner::Mode::ship);
    const std::string elsewhere = fmt::format("; with --mode {} there is one", of_ship ? "classic" : "ship");
    throw core::InputError(fmt::format(
        R"({} has no {} "{}"{})", of_ship ? "Ship It" : "Classic", trial.kind == Trial::Kind::chunk ? "chunk" : "boss",
        trial.id, std::ranges::count(others, trial.id) > 0 ? elsewhere : core::suggestion(trial.id, ids)));
}

runner::Replay opening_on(const runner::TrackDef& track, const GameRules& rules) {
    tracks::rules_of(track, rules.rulesets());
    return runner::opening(runner::TrackSetup{runner::lay_out_track(track)});
}

runner::Replay opening_of_chunk(const GameRules& rules, const Trial& trial) {
    const runner::Rulebook& of_tracks = rules.rulesets().current(runner::Mode::track);
    const runner::ChunkDef* chunk = nullptr;
    if (trial.run.mode == runner::Mode::classic) {
        chunk = chunk_named(of_tracks.catalog, std::string(runner::classic_prefix) + trial.id);
    }
    chunk = chunk != nullptr ? chunk : chunk_named(of_tracks.catalog, trial.id);
    if (!rules.rulesets().has(runner::Mode::track) || chunk == nullptr) {
        throw core::InputError(
            fmt::format(R"("{}" is played as a track, and no track can use it with this content or tuning)", trial.id));
    }
    return opening_on(editor::track_of_chunk(of_tracks, *chunk), rules);
}

/// At the first stage that it can end.
runner::RunSetup setup_for_boss(const runner::Rulebook& rules, int slot, std::uint64_t seed) {
    runner::RunSetup setup{.seed = seed, .at_boss = true};
    if (rules.mode() == runner::Mode::ship) {
        const runner::BossDef& boss = rules.catalog.bosses[slot];
        setup.stage_index = boss.finale ? rules.tuning.stages_to_ship : boss.from_stage;
        setup.route.boss = slot;
        return setup;
    }
    while (boss_slot(rules.catalog, setup.stage_index) != slot && setup.stage_index < runner::max_start_stage) {
        ++setup.stage_index;
    }
    return setup;
}

}  // namespace

runner::Replay opening_of_trial(const GameRules& rules, const Trial& trial, std::uint64_t seed) {
    const int index = index_of_trial(rules, trial);
    runner::Replay opening;
    switch (trial.kind) {
        case Trial::Kind::chunk: opening = opening_of_chunk(rules, trial); break;
        case Trial::Kind::track: opening = opening_on(rules.tracks[index].track, rules); break;
        case Trial::Kind::boss:
            opening = opening_of(trial.run, setup_for_boss(rules.rulesets().current(trial.run.mode), index, seed));
            break;
    }
    opening.marks.add(runner::Mark::practice);
    return opening;
}

}  // namespace game
