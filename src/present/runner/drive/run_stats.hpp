// Watches a run for what the rules send no event for, such as near misses, and gathers its career statistics. Sends
// Dodge and Feat.
#pragma once

#include "data/saves/career.hpp"
#include "engine/core/event_bus.hpp"
#include "present/runner/drive/playhead.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "sim/runner/replay/replay.hpp"

namespace present {

/// What `saves::Career::met` calls each thing.
std::string codex_id(const runner::HazardDef& shape);
std::string codex_id(runner::PowerUp kind);
std::string codex_id(const runner::ToolDef& tool);
std::string codex_id(const runner::BossDef& boss);
std::string codex_id(const runner::SetPieceDef& piece);
std::string perk_codex_id(const runner::ModifierDef& perk);
std::string debt_codex_id(const runner::ModifierDef& debt);

class RunStats {
public:
    RunStats(core::EventBus& bus, const runner::Run& start);

    /// Call after each step. Only a step that is `credited` adds to the career.
    void watch(const Playhead& playhead, const runner::Events& events, bool credited);
    /// What has built up since the last call, in the figures of the run's mode. Records are set only by a run that has
    /// no marks, and stages are reached by one that is at most assisted. A track gives only what was met, and only once
    /// it has been finished.
    saves::Career take(const runner::Run& run, runner::Marks marks);

private:
    void tell_feats(const runner::Run& before, const runner::Run& now);
    void tally(const runner::Tallies& before, const runner::Tallies& now, const runner::Events& events);
    void tally_ship(const runner::Tallies& before, const runner::Tallies& now);
    void meet(const runner::Run& run);
    void meet_route(const runner::Ship& ship, const runner::Catalog& catalog);
    void set_ship_records(const runner::Run& run, runner::Marks marks);

    core::EventBus* bus_;
    referee::DodgeSpotter spotter_;
    int hits_before_stage_;
    bool counted_;  ///< Among the career's runs, as one is that has gone on from its release.
    saves::Career career_;
};

}  // namespace present
