// The part of a step that moves a run through its phases: intro, then run, boss and stage clear for ever.

#include "sim/runner/run.hpp"

namespace runner {

void Run::open(const RunSetup& setup, Events& events) {
    if (setup.track.layout) {
        open_track(setup, events);
    } else if (setup.checkpoint || setup.at_boss) {
        announce_stage(stage_.index, events);
        stage_.distance = stage_.target;
        if (ship_ && setup.checkpoint && setup.checkpoint->released) {
            open_fork(events);
        } else {
            start_boss(events);
        }
    } else if (intro_length(tuning(), setup.intro).ticks > 0) {
        set_phase(Phase::intro, events);
        intro_.start(tuning(), setup.intro, events);
    } else {
        start_stage(stage_.index, events);
    }
}

void Run::step_phase(Events& events) {
    ++stage_.phase_clock;
    if (progress_) {
        step_track(events);
    } else if (stage_.phase == Phase::intro) {
        intro_.step(tuning(), events);
        if (!intro_.playing()) {
            start_stage(stage_.index, events);
        }
    } else if (stage_.phase == Phase::run) {
        stage_.distance += pace_.step_distance();
        dealer_ ? dealer_->advance(pace_.step_distance()) : spawner_->advance(pace_.step_distance());
        if (drained()) {
            start_boss(events);
        }
    } else if (encounter_) {
        if (ship_) {
            step_duel(events);
        }
        encounter_->step(player_.lane(), pace_, track_, ledger_, events);
        if (encounter_->act() == Encounter::Act::over) {
            clear_stage(events);
        }
    } else if (!released()) {
        step_between_stages(events);
    }
}

void Run::step_between_stages(Events& events) {
    if (ship_) {
        ship_->fork->z += pace_.step_distance();
    }
    if (stage_.phase_clock >= tuning().stage_clear_seconds.ticks) {
        if (ship_) {
            take_fork(events);
        }
        start_stage(stage_.index + 1, events);
    }
}

bool Run::drained() {
    if (stage_.distance < stage_.target) {
        return false;
    }
    const auto blocking = [&](const Hazard& hazard) { return hazard.foot.z < tuning().stage_clear_line_z; };
    const bool timed_out = stage_.overtime++ >= tuning().stage_drain_timeout.ticks;
    return timed_out || std::ranges::none_of(track_.hazards, blocking);
}

void Run::set_phase(Phase phase, Events& events) {
    stage_.phase = phase;
    stage_.phase_clock = 0;
    pace_.set_clock_running(phase == Phase::run);
    events.push_back(PhaseChanged{phase});
}

void Run::announce_stage(int index, Events& events) {
    stage_ = {.index = index, .phase = stage_.phase, .target = stage_length(tuning(), index)};
    pace_.set_stage(index);
    events.push_back(StageStarted{index, stage_boss().name, tuning().base_speed + stage_speed_bonus(tuning(), index)});
    if (ship_) {
        open_ship_stage(events);
    }
}

void Run::start_stage(int index, Events& events) {
    set_phase(Phase::run, events);
    announce_stage(index, events);
    track_.sweep_inbound();
    if (ship_) {
        dealer_.emplace(*rules_, seed_, pace_, ship_->route);
        ship_->trigger(Trigger::stage);
    } else {
        spawner_.emplace(*rules_, seed_, pace_);
    }
}

void Run::start_boss(Events& events) {
    spawner_.reset();
    dealer_.reset();
    track_.set_piece.reset();
    track_.sweep_inbound();
    set_phase(Phase::boss, events);
    take_checkpoint(false);
    encounter_.emplace(*rules_, seed_, stage_.index, stage_boss_call(), ledger_, events);
    if (ship_) {
        ship_->duel.emplace();
    }
}

BossCall Run::stage_boss_call() const {
    if (progress_) {
        return {progress_->boss()};
    }
    if (!ship_) {
        return boss_call(rules_->catalog, stage_.index);
    }
    return {ship_->route.here().boss, std::min(stage_.index - 1, last_ship_cycle),
            std::max(1 + ship_->traits()[Trait::boss_health], 0.0)};
}

void Run::take_checkpoint(bool released) {
    BossHistory history = ledger_.bosses;
    history.met |= stage_boss_call().bit();
    checkpoint_ = Checkpoint{seed_,
                             stage_.index,
                             pace_.run_clock(),
                             ledger_.score,
                             ledger_.tallies,
                             history,
                             ship_ ? ship_->route : Route(),
                             released,
                             checkpoint_retry_,
                             stage_.index};
}

void Run::clear_stage(Events& events) {
    encounter_.reset();
    checkpoint_.reset();
    if (ship_) {
        ship_->duel.reset();
    }
    if (!ship_) {
        set_phase(Phase::stage_clear, events);
    } else if (stage_.index == tuning().stages_to_ship) {
        release(events);
    } else {
        open_fork(events);
    }
    const int bonus = stage_clear_bonus(tuning(), stage_.index);
    ++ledger_.tallies.stages_cleared;
    ledger_.award(bonus, Bonus::stage_clear, events);
    events.push_back(StageCleared{stage_.index, bonus});
}

void Run::place_chunks(Events& events) {
    if (progress_) {
        progress_->fill(*rules_, elapsed(), track_);
    } else if (dealer_) {
        dealer_->fill(ship_->route, track_, ledger_.tallies, events);
    } else if (spawner_ && stage_.distance < stage_.target - tuning().stage_drain_distance) {
        spawner_->fill(pace_, health_.pursued(), track_, ledger_.tallies, events);
    }
}

void Run::shift_gear() {
    pace_.set_gear(held() ? Pace::Gear::cinematic : Pace::Gear::full);
}

}  // namespace runner
