// The part of a step that moves a run through its phases: intro, then run, boss and stage clear for ever.
#include "sim/runner/boss/escalation.hpp"
#include "sim/runner/run.hpp"

namespace runner {

void Run::open(const RunSetup& setup, Events& events) {
    if (setup.checkpoint || setup.at_boss) {
        announce_stage(stage_.index, events);
        stage_.distance = stage_.target;
        start_boss(events);
    } else if (intro_length(tuning(), setup.intro).ticks > 0) {
        set_phase(Phase::intro, events);
        intro_.start(tuning(), setup.intro, events);
    } else {
        start_stage(stage_.index, events);
    }
}

void Run::step_phase(Events& events) {
    ++stage_.phase_clock;
    if (stage_.phase == Phase::intro) {
        intro_.step(tuning(), events);
        if (!intro_.playing()) {
            start_stage(stage_.index, events);
        }
    } else if (spawner_) {
        stage_.distance += pace_.step_distance();
        spawner_->advance(pace_.step_distance());
        if (drained()) {
            start_boss(events);
        }
    } else if (encounter_) {
        encounter_->step(player_.lane(), pace_, track_, ledger_, events);
        if (encounter_->act() == Encounter::Act::over) {
            clear_stage(events);
        }
    } else if (stage_.phase_clock >= tuning().stage_clear_seconds.ticks) {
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
}

void Run::start_stage(int index, Events& events) {
    set_phase(Phase::run, events);
    announce_stage(index, events);
    track_.sweep_inbound();
    spawner_.emplace(*rules_, seed_, pace_);
}

void Run::start_boss(Events& events) {
    spawner_.reset();
    track_.sweep_inbound();
    set_phase(Phase::boss, events);
    BossHistory history = ledger_.bosses;
    history.met |= boss_bit(rules_->catalog, stage_.index);
    checkpoint_ = Checkpoint{seed_, stage_.index, pace_.run_clock(), ledger_.score, ledger_.tallies, history};
    encounter_.emplace(*rules_, seed_, stage_.index, ledger_, events);
}

void Run::clear_stage(Events& events) {
    encounter_.reset();
    checkpoint_.reset();
    set_phase(Phase::stage_clear, events);
    const int bonus = stage_clear_bonus(tuning(), stage_.index);
    ++ledger_.tallies.stages_cleared;
    ledger_.award(bonus, Bonus::stage_clear, events);
    events.push_back(StageCleared{stage_.index, bonus});
}

void Run::place_chunks(Events& events) {
    if (spawner_ && stage_.distance < stage_.target - tuning().stage_drain_distance) {
        spawner_->fill(pace_, health_.pursued(), track_, ledger_.tallies, events);
    }
}

void Run::shift_gear() {
    pace_.set_gear(held() ? Pace::Gear::cinematic : Pace::Gear::full);
}

}  // namespace runner
