#include "present/runner/world/itinerary.hpp"

namespace present {
namespace {

/// The camera is through the doorway before the boss's entrance starts.
constexpr double arena_lead = 16;
/// Farther off than any doorway shows.
constexpr double doorway_notice = 140;
/// About the pace through the pause between two stages, in m/s. The run's own is still picking up as that starts.
constexpr double pace_between_stages = 23;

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
                               : Visit{&runner::stage_place(catalog, stage.index), scrolled - stage.distance,
                                       runner::stage_length(run.tuning(), stage.index)});
}

void Itinerary::update() {
    const runner::Run& run = playhead_->run;
    const runner::Catalog& catalog = run.rules().catalog;
    const int stage = run.stage().index;
    // The corridor is told of a place at most one leg ahead, unless stages are too short for their doorways.
    if (const int reached = 2 * stage + (run.reached_boss() ? 1 : 0); leg_ < reached || leg_ > reached + 1) {
        cut();
    }
    if (corridor_->doorway_ahead()) {
        return;
    }
    if (leg_ == 2 * stage && run.phase() == runner::Phase::run &&
        arena_doorway() - playhead_->scrolled() < doorway_notice) {
        ++leg_;
        corridor_->open_doorway({&runner::arena_of(catalog, run.stage_boss()), arena_doorway()});
    } else if (leg_ == 2 * stage + 1 && run.phase() == runner::Phase::stage_clear) {
        ++leg_;
        const double seconds_left = core::to_seconds(run.tuning().stage_clear_seconds.ticks - run.stage().phase_clock);
        corridor_->open_doorway({&runner::stage_place(catalog, stage + 1),
                                 playhead_->scrolled() + pace_between_stages * seconds_left,
                                 runner::stage_length(run.tuning(), stage + 1)});
    }
}

}  // namespace present
