#include "present/runner/world/itinerary.hpp"

#include "present/runner/ship/doors.hpp"

namespace present {
namespace {

/// About the pace through the pause between two stages, in m/s. The run's own is still picking up as that starts.
constexpr double pace_between_stages = 23;

const runner::PlaceDef& place_headed_for(const runner::Run& run) {
    const std::optional<runner::Fork>& fork = run.ship()->fork;
    return fork ? place_behind(run.rules().catalog, fork->doors[run.player().lane()]) : run.place();
}

}  // namespace

Itinerary::Itinerary(const Playhead& playhead, core::EventBus& bus, CorridorView& corridor)
    : playhead_(&playhead), corridor_(&corridor), listeners_(bus) {
    art::prepare_scenery(playhead.run.rules().catalog);
    listeners_.on<PlayheadCut>([this](const auto&) { cut(); });
    cut();
}

double Itinerary::arena_doorway() const {
    const runner::Stage& stage = playhead_->run.stage();
    return playhead_->scrolled() + stage.target - stage.distance - arena_lead;
}

void Itinerary::cut() {
    const runner::Run& run = playhead_->run;
    const runner::Catalog& catalog = run.rules().catalog;
    const runner::Stage& stage = run.stage();
    const double scrolled = playhead_->scrolled();
    const bool in_arena = run.reached_boss();
    leg_ = 2 * stage.index + (in_arena ? 1 : 0);
    corridor_->cut_to(in_arena ? Visit{&runner::arena_of(catalog, run.stage_boss()), scrolled}
                               : Visit{&run.place(), scrolled - stage.distance,
                                       run.ship() ? stage.target : runner::stage_length(run.tuning(), stage.index)});
}

void Itinerary::update() {
    const runner::Run& run = playhead_->run;
    const runner::Catalog& catalog = run.rules().catalog;
    const int stage = run.stage().index;
    // The corridor is told of a place at most one leg ahead, unless stages are too short for their doorways.
    if (const int reached = 2 * stage + (run.reached_boss() ? 1 : 0); leg_ < reached || leg_ > reached + 1) {
        cut();
    }
    follow_route();
    if (corridor_->doorway_ahead()) {
        return;
    }
    if (leg_ == 2 * stage && run.phase() == runner::Phase::run &&
        arena_doorway() - playhead_->scrolled() < doorway_notice) {
        ++leg_;
        corridor_->open_doorway({&runner::arena_of(catalog, run.stage_boss()), arena_doorway()});
    } else if (leg_ == 2 * stage + 1 && run.phase() == runner::Phase::stage_clear) {
        ++leg_;
        open_next_stage();
    }
}

void Itinerary::open_next_stage() {
    const runner::Run& run = playhead_->run;
    if (run.ship()) {
        corridor_->open_doorway_exactly(
            {&place_headed_for(run), playhead_->scrolled() - playhead_->z_of(run.ship()->fork->z), run.stage().target});
        return;
    }
    const int next = run.stage().index + 1;
    const double seconds_left = core::to_seconds(run.tuning().stage_clear_seconds.ticks - run.stage().phase_clock);
    corridor_->open_doorway({&runner::stage_place(run.rules().catalog, next),
                             playhead_->scrolled() + pace_between_stages * seconds_left,
                             runner::stage_length(run.tuning(), next)});
}

/// Neither a stage's place nor its length is known until it starts.
void Itinerary::follow_route() {
    const runner::Run& run = playhead_->run;
    if (run.ship() && leg_ % 2 == 0) {
        corridor_->redirect(place_headed_for(run), run.stage().target);
    }
}

}  // namespace present
