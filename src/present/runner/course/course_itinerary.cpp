#include "present/runner/course/course_itinerary.hpp"

#include <algorithm>
#include <cmath>

#include "present/art/corridor/track.hpp"
#include "present/runner/course/course_moment.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace present {
namespace {

/// A place's landmarks come round this often, so that a long track is never bare and a short one is not crowded.
constexpr double landmark_round = 800;
/// A place is not worth two doorways for less.
constexpr double shortest_visit = 64;

double last_join_before(double metres) {
    return art::bay_length * std::floor(metres / art::bay_length);
}

/// Ends the last visit at `metres`, or drops it if it would be too short.
void add_visit(std::vector<Visit>& visits, const runner::PlaceDef& place, double metres) {
    if (visits.size() == 1 && metres <= doorway_passed_z) {
        visits.front().place = &place;
        return;
    }
    if (visits.size() > 1 && metres - visits.back().entered_at < shortest_visit) {
        visits.pop_back();
    }
    if (visits.back().place != &place) {
        visits.push_back({.place = &place, .entered_at = metres, .by_doorway = true});
    }
}

}  // namespace

std::vector<Visit> visits_along(const runner::TrackLayout& layout, const runner::Catalog& catalog) {
    const runner::PlaceDef& own = runner::place_named(catalog, layout.def().place);
    const double finish = layout.length() * layout.stride();
    std::vector<Visit> visits{{&own}};
    for (const int item : layout.items_of(runner::ItemKind::boss)) {
        const runner::BossDef* boss = runner::boss_named(catalog, layout.def().items[item].id);
        if (boss == nullptr) {
            continue;
        }
        const runner::TrackLayout::Timing fight = layout.timing(item);
        add_visit(visits, runner::arena_of(catalog, *boss),
                  last_join_before(fight.from * layout.stride() - arena_lead));
        if (const double way_out = last_join_before(fight.until * layout.stride()); way_out + shortest_visit < finish) {
            add_visit(visits, own, way_out);
        }
    }
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const double ends_at = index + 1 < visits.size() ? visits[index + 1].entered_at : finish + landmark_round;
        visits[index].length = landmark_round;
        visits[index].repeats_for = ends_at - visits[index].entered_at;
    }
    return visits;
}

CourseItinerary::CourseItinerary(const Playhead& playhead, core::EventBus& bus, CorridorView& corridor)
    : playhead_(&playhead), corridor_(&corridor), listeners_(bus) {
    art::prepare_scenery(playhead.run.rules().catalog);
    listeners_.on<PlayheadCut>([this](const auto&) { cut(); });
    cut();
}

std::size_t CourseItinerary::visit_reached() const {
    const auto passed = [this](const Visit& visit) { return metres_ - visit.entered_at > doorway_passed_z; };
    return static_cast<std::size_t>(std::count_if(visits_.begin() + 1, visits_.end(), passed));
}

void CourseItinerary::open_next_doorway() {
    if (!corridor_->doorway_ahead() && here_ + 1 < visits_.size() &&
        visits_[here_ + 1].entered_at - metres_ < doorway_notice) {
        corridor_->open_doorway_exactly(visits_[here_ + 1]);
    }
}

void CourseItinerary::cut() {
    layout_ = playhead_->run.progress()->layout();
    visits_ = visits_along(*layout_, playhead_->run.rules().catalog);
    metres_ = metres_along(*playhead_);
    here_ = visit_reached();
    corridor_->set_calm(playhead_->comfort.reduced_motion);
    corridor_->cut_to(visits_[here_]);
    open_next_doorway();
    corridor_->settle_at(metres_);
}

void CourseItinerary::update(float seconds) {
    metres_ = metres_along(*playhead_);
    const std::size_t reached = visit_reached();
    const bool walked_there = reached == here_ || (reached == here_ + 1 && corridor_->doorway_ahead());
    if (!walked_there || layout_ != playhead_->run.progress()->layout()) {
        cut();
    } else {
        here_ = reached;
    }
    corridor_->update(metres_, seconds);
    open_next_doorway();
}

}  // namespace present
