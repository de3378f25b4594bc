// One run down the Corridor, as a value. It can be copied, it allocates nothing, and it changes only through `step`
// and the few commands beside it, so the same setup and inputs give the same run on any machine. Views, bots and
// traces read it through the const queries. Metres and m/s, in the frame of geometry.hpp.
#pragma once

#include <optional>

#include "sim/runner/boss/encounter.hpp"
#include "sim/runner/hero/effects.hpp"
#include "sim/runner/hero/health.hpp"
#include "sim/runner/hero/player.hpp"
#include "sim/runner/ship/dealer.hpp"
#include "sim/runner/ship/ship.hpp"
#include "sim/runner/stage/intro.hpp"
#include "sim/runner/stage/stage.hpp"
#include "sim/runner/track/spawner.hpp"
#include "sim/runner/tracks/track_progress.hpp"

namespace runner {

inline constexpr int max_start_stage = 1000;

/// A track deals its fights the same way in every run.
inline constexpr std::uint64_t track_seed = 1;

struct RunSetup {
    std::uint64_t seed = 0;
    IntroMode intro = IntroMode::none;
    int stage_index = 1;                   ///< 1 to `max_start_stage`; starts at the run clock of a clean run.
    std::optional<Checkpoint> checkpoint;  ///< Opens in front of that boss instead, ignoring the other fields.
    bool at_boss = false;                  ///< Opens in front of the stage's boss, with no intro and nothing scored.
    RouteSetup route;                      ///< Only Ship It reads it.
    TrackSetup track;  ///< With a layout, the rest is ignored, `checkpoint` aside. The rules must be a track's.
};

class Run {
public:
    /// Appends the events of tick 0.
    Run(const Rulebook& rules, const RunSetup& setup, Events& events);

    /// Advances one tick and appends its events. Does nothing while paused or once finished.
    void step(Input input, Events& events);

    /// Pausing works only while running.
    void set_paused(bool paused, Events& events);

    const Rulebook& rules() const { return *rules_; }
    const Tuning& tuning() const { return rules_->tuning; }
    std::uint64_t seed() const { return seed_; }
    Ticks tick() const { return tick_; }  ///< Steps done.
    State state() const { return state_; }
    bool caught() const { return health_.hp() == 0; }
    /// From a track's finish line, or from the end of Ship It's last boss, where a run can go on from its checkpoint.
    bool released() const { return stage_.phase == Phase::release; }
    bool paused() const { return paused_; }
    Phase phase() const { return stage_.phase; }
    const Stage& stage() const { return stage_; }
    const BossDef& stage_boss() const;
    /// That the stage runs through, before its boss's arena.
    const PlaceDef& place() const;
    /// From the entrance of the stage's boss until the next stage starts.
    bool reached_boss() const {
        return encounter_.has_value() || stage_.phase == Phase::stage_clear || (released() && !progress_);
    }
    const Pace& pace() const { return pace_; }
    const Player& player() const { return player_; }
    const Health& health() const { return health_; }
    const Track& track() const { return track_; }
    const Score& score() const { return ledger_.score; }
    const Tallies& tallies() const { return ledger_.tallies; }
    Ticks elapsed() const { return ledger_.tallies.elapsed; }
    /// There throughout a run of Ship It, or on a track.
    const std::optional<Ship>& ship() const { return ship_; }
    /// There throughout a run on a track, where `elapsed` counts from the start line wherever the run opened.
    const std::optional<TrackProgress>& progress() const { return progress_; }
    const Intro& intro() const { return intro_; }
    /// There throughout the boss phase, and after a catch in it.
    const std::optional<Encounter>& encounter() const { return encounter_; }
    /// There for as long as `encounter()` is, and after a release. On a track, it is the last one passed.
    const std::optional<Checkpoint>& checkpoint() const { return checkpoint_; }
    bool checkpoint_retry() const { return checkpoint_retry_; }
    Ticks ticks_since_caught() const { return since_caught_; }

    EffectStatus effect(PowerUp kind) const;
    /// What would block a hit now, if anything.
    std::optional<Block> protection() const;
    /// Whether a cinematic has taken the controls.
    bool held() const;
    bool controls_enabled() const { return state_ == State::running && !paused_ && !held(); }
    /// Whether a jump or skip press would now skip the run's intro or a boss's entrance.
    bool can_skip() const;

    Summary summary() const;
    /// Of all state that can affect a later step.
    std::uint64_t hash() const;

private:
    // run.cpp: the order of a step
    void step_running(Input input, Events& events);
    void step_caught(Events& events);
    Input take_input(Input input, Events& events);
    void advance_clocks(Events& events);
    void move_player(Input input, Events& events);
    void count_down(Events& events);
    void accrue_score();
    void announce_score(Events& events);
    void set_state(State state, Events& events);

    // run_contacts.cpp: what Hoppy touches
    void collect_pickups(Events& events);
    void collect(PowerUp kind, Events& events);
    void blast(double range, Events& events);
    void grant_shield(Events& events);
    void resolve_hazards(Events& events);
    void block_hit(const Hazard& hazard, Block reason, Events& events);
    void take_hit(const Hazard& hazard, Events& events);
    void get_caught(Events& events);
    void finish(Events& events);

    // run_phases.cpp: intro, run, boss, stage clear
    void open(const RunSetup& setup, Events& events);
    void step_phase(Events& events);
    void step_between_stages(Events& events);
    bool drained();
    void set_phase(Phase phase, Events& events);
    void announce_stage(int index, Events& events);
    void start_stage(int index, Events& events);
    void start_boss(Events& events);
    void clear_stage(Events& events);
    void place_chunks(Events& events);
    void shift_gear();
    BossCall stage_boss_call() const;
    void take_checkpoint(bool released);

    // run_commits.cpp: Ship It's commits and gates, and the perks and debts that they set off
    void step_commits(Events& events);
    void collect_commit(Trail& trail, Events& events);
    bool reaches(const Point& commit) const;
    void meet_gate(Gate& gate, Events& events);
    void watch_near_miss(Hazard& hazard, Events& events);
    void roll_through(Events& events);
    void spill(Events& events);
    void answer_triggers(Events& events);
    void apply(const TriggeredEffect& effect, Events& events);

    // run_route.cpp: Ship It's stages, fights, forks and release
    void open_ship_stage(Events& events);
    void follow_set_piece(Events& events);
    void step_duel(Events& events);
    void open_fork(Events& events);
    void take_fork(Events& events);
    void release(Events& events);
    void hash_ship_into(core::Hasher& hasher) const;

    // run_track.cpp: a track's checkpoints, fights and finish line
    void open_track(const RunSetup& setup, Events& events);
    void step_track(Events& events);
    void end_track_fight(Events& events);
    void cross_finish_line(Events& events);

    const Rulebook* rules_;
    std::uint64_t seed_;
    bool checkpoint_retry_;
    State state_ = State::ready;
    bool paused_ = false;
    Ticks tick_ = 0;
    Ticks since_caught_ = 0;
    Stage stage_;
    Pace pace_;
    Player player_;
    Health health_;
    Effects effects_;
    Ledger ledger_;
    Track track_;
    Intro intro_;
    std::optional<Ship> ship_;
    std::optional<Spawner> spawner_;  // Classic's, and Ship It's.
    std::optional<Dealer> dealer_;
    std::optional<TrackProgress> progress_;
    std::optional<Encounter> encounter_;
    std::optional<Checkpoint> checkpoint_;
    ScoreChanged announced_score_{-1, 1};
    double announced_difficulty_ = 0;
};

}  // namespace runner
