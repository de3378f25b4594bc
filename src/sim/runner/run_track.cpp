// The part of a step that moves a run along a track: past its checkpoints, through its fights and over the finish line.
// The corridor keeps one speed throughout, so that everything arrives on its beat.
#include "sim/runner/run.hpp"

namespace runner {

void Run::open_track(const RunSetup& setup, Events& events) {
    const TrackLayout& layout = *setup.track.layout;
    Tallies& tallies = ledger_.tallies;
    if (!setup.checkpoint) {
        tallies.elapsed = setup.track.from;
        tallies.distance = setup.track.from * layout.stride();
    }
    // A track is played over and over, so its bosses make only their short entrances and exits.
    ledger_.bosses = {~std::uint64_t{0}, ~std::uint64_t{0}};
    checkpoint_ = setup.checkpoint;
    progress_.emplace(*rules_, setup.track.layout, elapsed());
    pace_.keep_speed(layout.def().speed);
    player_ = Player::standing_on(tuning(), layout.ground(rules_->catalog, {elapsed(), elapsed()}).at(elapsed()),
                                  setup.checkpoint ? middle_lane : setup.track.lane);
    stage_.distance = tallies.distance;
    stage_.target = layout.length() * layout.stride();
    set_phase(Phase::run, events);
    events.push_back(PlaceEntered{layout.def().place});
}

void Run::step_track(Events& events) {
    if (released()) {
        return;
    }
    stage_.distance += pace_.step_distance();
    if (encounter_) {
        step_duel(events);
        encounter_->step(player_.lane(), pace_, track_, ledger_, events);
        if (encounter_->act() == Encounter::Act::over) {
            end_track_fight(events);
        }
    } else if (const std::optional<BossCall> call = progress_->call_boss(*rules_, elapsed())) {
        set_phase(Phase::boss, events);
        encounter_.emplace(*rules_, seed_, stage_.index, *call, ledger_, events);
        ship_->duel.emplace();
    }
    if (elapsed() >= progress_->layout()->length()) {
        cross_finish_line(events);
    } else if (progress_->pass_checkpoint(elapsed())) {
        take_checkpoint(false);
        checkpoint_->number = progress_->checkpoints_passed();
        events.push_back(CheckpointPassed{checkpoint_->number});
    }
}

void Run::end_track_fight(Events& events) {
    encounter_->abort(events);
    encounter_.reset();
    ship_->duel.reset();
    set_phase(Phase::run, events);
}

void Run::cross_finish_line(Events& events) {
    if (encounter_) {
        end_track_fight(events);
    }
    if (ship_->branch.unpushed() > 0) {
        ship_->branch.push(tuning(), ship_->route, ledger_, events);
    }
    track_.sweep_inbound();
    checkpoint_.reset();
    set_phase(Phase::release, events);
    events.push_back(FinishCrossed{});
}

}  // namespace runner
