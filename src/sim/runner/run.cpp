// The order of a step, and the queries. Contacts, phases, commits, routes and tracks each have a file of their own.
#include "sim/runner/run.hpp"

#include "sim/runner/rulebook/place.hpp"

namespace runner {
namespace {

constexpr double announced_difficulty_step = 0.01;

/// The run clock on which a stage starts.
Ticks clock_at(const Rulebook& rules, int stage_index) {
    return rules.mode() == Mode::ship ? (stage_index - 1) * rules.tuning.ship_stage_seconds.ticks
                                      : clean_run_clock(rules.tuning, stage_index);
}

Pace opening_pace(const Rulebook& rules, const RunSetup& setup) {
    const Tuning& tuning = rules.tuning;
    if (setup.track.layout) {
        return {tuning, 1, 0};
    }
    if (setup.checkpoint) {
        return {tuning, setup.checkpoint->stage_index, setup.checkpoint->run_clock};
    }
    if (setup.at_boss) {
        return {tuning, setup.stage_index, clock_at(rules, setup.stage_index + 1)};
    }
    const bool opens_on_intro = intro_length(tuning, setup.intro).ticks > 0;
    const Pace::Gear gear = opens_on_intro ? Pace::Gear::cinematic : Pace::Gear::full;
    return {tuning, setup.stage_index, clock_at(rules, setup.stage_index), gear};
}

std::uint64_t opening_seed(const RunSetup& setup) {
    if (setup.track.layout) {
        return track_seed;
    }
    return setup.checkpoint ? setup.checkpoint->seed : setup.seed;
}

int opening_stage(const RunSetup& setup) {
    if (setup.track.layout) {
        return 1;
    }
    return setup.checkpoint ? setup.checkpoint->stage_index : setup.stage_index;
}

Ledger opening_ledger(const RunSetup& setup) {
    if (!setup.checkpoint) {
        return {};
    }
    Ledger ledger{setup.checkpoint->score, setup.checkpoint->tallies, setup.checkpoint->bosses};
    ledger.score.drop_multiplier();
    return ledger;
}

}  // namespace

Run::Run(const Rulebook& rules, const RunSetup& setup, Events& events)
    : rules_(&rules),
      seed_(opening_seed(setup)),
      checkpoint_retry_(setup.checkpoint && (!setup.checkpoint->released || setup.checkpoint->retried)),
      stage_{.index = opening_stage(setup)},
      pace_(opening_pace(rules, setup)),
      health_(rules.tuning),
      ledger_(opening_ledger(setup)) {
    if (rules.mode() != Mode::classic) {
        ship_.emplace().route =
            setup.checkpoint ? setup.checkpoint->route : Route(rules, seed_, stage_.index, setup.route);
    }
    events.push_back(RunStarted{seed_});
    set_state(State::running, events);
    events.push_back(HealthChanged{health_.hp(), tuning().max_hp});
    announce_score(events);
    open(setup, events);
    place_chunks(events);
    shift_gear();
}

void Run::step(Input input, Events& events) {
    if (paused_ || state_ == State::finished) {
        return;
    }
    ++tick_;
    if (state_ == State::running) {
        step_running(input, events);
    } else {
        step_caught(events);
    }
}

void Run::set_paused(bool paused, Events& events) {
    if (state_ == State::running && paused != paused_) {
        paused_ = paused;
        events.push_back(PausedChanged{paused});
    }
}

void Run::step_running(Input input, Events& events) {
    const Input presses = take_input(input, events);
    advance_clocks(events);
    ledger_.tallies.hazards_dodged += track_.advance(tuning(), pace_.step_distance());
    move_player(presses, events);
    collect_pickups(events);
    if (ship_) {
        follow_set_piece(events);
        step_commits(events);
    }
    resolve_hazards(events);
    if (health_.hp() == 0) {
        accrue_score();
        announce_score(events);
        get_caught(events);
        return;
    }
    count_down(events);
    accrue_score();
    step_phase(events);
    announce_score(events);
    place_chunks(events);
    shift_gear();
    if (released() && stage_.phase_clock >= tuning().release_seconds.ticks) {
        if (!progress_) {
            take_checkpoint(true);
        }
        finish(events);
    }
}

/// The world coasts to a stop and Hoppy comes down, but nothing counts any more.
void Run::step_caught(Events& events) {
    pace_.advance(tuning());
    events.push_back(SpeedChanged{pace_.speed(), pace_.normalized_speed(tuning())});
    track_.advance(tuning(), pace_.step_distance());
    player_.step(tuning(), {}, {.height = track_.footing_at(0).height});
    if (++since_caught_ >= tuning().caught_sequence_seconds.ticks) {
        finish(events);
    }
}

void Run::finish(Events& events) {
    set_state(State::finished, events);
    events.push_back(RunFinished{summary()});
}

Input Run::take_input(Input input, Events& events) {
    if (!held()) {
        return input;
    }
    player_.drop_presses();
    const bool wants_skip = input.jump || input.skip;
    if (wants_skip && (encounter_ ? encounter_->skip_entrance(events) : intro_.skip(tuning(), events))) {
        shift_gear();
    }
    return {};
}

void Run::advance_clocks(Events& events) {
    pace_.advance(tuning());
    events.push_back(SpeedChanged{pace_.speed(), pace_.normalized_speed(tuning())});
    if (stage_.phase == Phase::intro) {
        return;
    }
    Tallies& tallies = ledger_.tallies;
    ++tallies.elapsed;
    tallies.distance += pace_.step_distance();
    tallies.max_speed_reached = std::max(tallies.max_speed_reached, pace_.speed());

    // The tolerance lets a rise of exactly one step count.
    const double difficulty = pace_.difficulty(tuning());
    const double rise = difficulty - announced_difficulty_;
    if (rise >= announced_difficulty_step - 1e-9 || (difficulty == 1 && rise > 0)) {
        announced_difficulty_ = difficulty;
        events.push_back(DifficultyChanged{difficulty});
    }
}

void Run::move_player(Input input, Events& events) {
    const int lane_before = player_.lane();
    const Actions actions = player_.step(tuning(), input, track_.footing_at(0));
    if (ship_ && player_.lane() != lane_before) {
        ship_->companion_lane = lane_before;
    }
    if (actions.empty()) {
        return;
    }
    for (const Action action : core::all_values<Action>()) {
        if (actions.has(action)) {
            events.push_back(PlayerAction{action});
        }
    }
    if (actions.has(Action::super_jump)) {
        events.push_back(PowerUpExpired{PowerUp::super_jump});
    }
}

void Run::count_down(Events& events) {
    if (effects_.lgtm.count()) {
        events.push_back(PowerUpExpired{PowerUp::lgtm});
    }
    if (pace_.count_down(tuning())) {
        events.push_back(PowerUpExpired{PowerUp::nitro});
    }
    health_.count_down(tuning(), ledger_.tallies, events);
}

void Run::accrue_score() {
    if (stage_.phase != Phase::intro) {
        const double nitro = pace_.nitro_left() > 0 ? tuning().nitro_score_multiplier : 1;
        const double review = effects_.code_review ? tuning().code_review_multiplier : 1;
        ledger_.score.accrue(tuning().base_score_rate, nitro * review);
    }
}

void Run::announce_score(Events& events) {
    const ScoreChanged now{score().points(), score().multiplier()};
    if (now.score != announced_score_.score || now.multiplier != announced_score_.multiplier) {
        announced_score_ = now;
        events.push_back(now);
    }
}

void Run::set_state(State state, Events& events) {
    state_ = state;
    events.push_back(StateChanged{state});
}

const BossDef& Run::stage_boss() const {
    return rules_->catalog.bosses[stage_boss_call().slot];
}

const PlaceDef& Run::place() const {
    const Catalog& catalog = rules_->catalog;
    if (progress_) {
        return place_named(catalog, progress_->layout()->def().place);
    }
    return ship_ ? place_named(catalog, catalog.set_pieces[ship_->route.here().door.set_piece].place)
                 : stage_place(catalog, stage_.index);
}

EffectStatus Run::effect(PowerUp kind) const {
    const auto timed = [](Ticks left, Duration total) {
        return EffectStatus{left > 0, left, std::max(total.ticks, left - 1)};
    };
    switch (kind) {
        case PowerUp::lgtm: return timed(effects_.lgtm.left(), tuning().lgtm_duration);
        case PowerUp::nitro: return timed(pace_.nitro_left(), tuning().nitro_duration);
        case PowerUp::approve_shield: return {effects_.shield};
        case PowerUp::super_jump: return {player_.super_charged()};
        case PowerUp::code_review: return {effects_.code_review};
        case PowerUp::auto_fix: break;
    }
    return {};
}

bool Run::held() const {
    return intro_.holds_player() || released() || (encounter_ && encounter_->cinematic().holds_player());
}

bool Run::can_skip() const {
    return !paused_ && (encounter_ ? encounter_->cinematic().can_skip(tuning()) : intro_.can_skip(tuning()));
}

Summary Run::summary() const {
    const auto& grades = tuning().grade_scores;
    return {
        .seed = seed_,
        .caught = caught(),
        .checkpoint_retry = checkpoint_retry_,
        .score = score().points(),
        .score_exact = score().exact(),
        .best_multiplier = score().best_multiplier(),
        .stage_reached = stage_.index,
        .tallies = tallies(),
        .mode = rules_->mode(),
        .severity = ship_ ? ship_->route.severity() : 1,
        .grade = static_cast<Grade>(std::ranges::upper_bound(grades, score().exact()) - grades.begin()),
        .finished = progress_ && released(),
    };
}

}  // namespace runner
