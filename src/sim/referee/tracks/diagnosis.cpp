#include "sim/referee/tracks/diagnosis.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/referee/tracks/fixes.hpp"
#include "sim/runner/tracks/track_catalog.hpp"
#include "sim/runner/tracks/track_limits.hpp"

namespace referee {
namespace {

constexpr Ticks long_approach = core::to_ticks(8);
constexpr Ticks ample_time = core::to_ticks(1.5);
/// With less warning than this, it is the warning that is to blame.
constexpr Ticks ample_warning = core::to_ticks(0.8);
constexpr int row_search_limit = 300;

/// Whether what is level with the obstacle can be got past from rest in some lane, with all else out of the way.
bool passable_alone(const TrackScene& scene, SearchCache& cache, const Obstacle& obstacle, const std::set<int>& ignored,
                    int& spent) {
    const runner::TickSpan when = obstacle.mark.when;
    // At the very start of a track there is no earlier tick to come from, so it is tried further along.
    const Ticks later = std::max(ample_time - when.first, 0);
    Course row;
    for (const Obstacle& other : scene.obstacles_near(when)) {
        if (other.mark.when.last >= when.first && (&other == &obstacle || !ignored.contains(other.item)) &&
            row.room() > 0) {
            Mark mark = other.mark;
            mark.when = {std::max(mark.when.first, when.first) + later, mark.when.last + later};
            row.add(mark);
        }
    }
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (cache.search(scene.standing(cache.tuning(), when.first + later - ample_time, lane), row, row_search_limit,
                         spent)) {
            return true;
        }
    }
    return false;
}

}  // namespace

DeadEnd dead_end(const WayFinder& finder, const Obstacle& obstacle, std::string_view opening) {
    Stretch approach = finder.stretch();
    approach.start = finder.stance_on(obstacle.mark.when.first - long_approach);
    return {&obstacle, approach, opening};
}

TrackFault diagnose(const runner::Rulebook& rules, const runner::TrackLayout& layout, const TrackScene& scene,
                    SearchCache& cache, const std::set<int>& ignored, DeadEnd& end, int& spent) {
    const Obstacle& obstacle = *end.obstacle;
    const Ticks arrival = obstacle.mark.when.first;
    const std::string name = item_name(rules.catalog, layout.def().items[obstacle.item]);
    TrackFault fault{obstacle.item, layout.timing(obstacle.item).from};
    end.blocked = !passable_alone(scene, cache, obstacle, ignored, spent);
    if (end.blocked) {
        fault.cause = fmt::format("No one move gets past the {} here.", name);
    } else if (arrival - end.approach.watching_from < ample_warning) {
        fault.cause = fmt::format("There is too little time between {} and the {}.", end.opening, name);
    } else if (arrival - obstacle.mark.shown_at < ample_warning) {
        fault.cause = fmt::format("There is too little warning of the {}.", name);
    } else {
        fault.cause = fmt::format("There is too little time to get ready for the {}.", name);
    }
    return fault;
}

FixFinder::FixFinder(const runner::Rulebook& rules, const runner::TrackLayout& layout, SearchCache& cache,
                     const std::set<int>& ignored, const DeadEnd& end)
    : rules_(&rules), layout_(&layout), cache_(&cache), ignored_(&ignored), end_(end) {
    const auto offer = [&](Fix::Moves moves, std::initializer_list<int> half_beats) {
        for (const int halves : half_beats) {
            untried_.push_back(
                delay(rules.catalog, layout.def(), end.obstacle->item, moves, halves * runner::pulses_a_beat / 2));
        }
    };
    // Only whole beats are put in, so that all that follows stays in time.
    if (end.blocked) {
        offer(Fix::Moves::item, {2, 4});
    } else {
        offer(Fix::Moves::row, {1, 2});
        offer(Fix::Moves::rest, {2, 4, 8});
    }
    std::ranges::reverse(untried_);
}

int FixFinder::step() {
    if (!trial_) {
        return begin_trial();
    }
    const int spent = trial_->done() ? 0 : trial_->step();
    if (!trial_->hopeless().empty()) {
        trial_.reset();
        untried_.pop_back();
    } else if (trial_->done()) {
        found_ = untried_.back();
    }
    return spent;
}

int FixFinder::begin_trial() {
    const runner::TrackDef& track = layout_->def();
    const int item = end_.obstacle->item;
    if (untried_.empty()) {
        found_ = removal(rules_->catalog, track, item);
        return 1;
    }
    const Fix& fix = untried_.back();
    // What is at fault elsewhere has its own fix, and must not hold this one up.
    runner::TrackDef others_gone = track;
    others_gone.items.clear();
    int place = 0;
    for (int index = 0; index < std::ssize(track.items); ++index) {
        place = index == item ? static_cast<int>(others_gone.items.size()) : place;
        if (index == item || !ignored_->contains(index) || track.items[index].kind == runner::ItemKind::deck) {
            others_gone.items.push_back(track.items[index]);
        }
    }
    const int cost = static_cast<int>(track.items.size()) / 2 + 1;
    if (!broken_limit(with_fix(track, item, fix)).empty()) {
        untried_.pop_back();
        return cost;
    }
    scene_ = std::make_unique<TrackScene>(*rules_, runner::TrackLayout(with_fix(std::move(others_gone), place, fix)));
    Stretch stretch = end_.approach;
    stretch.start.envelope.terrain = &scene_->terrain;
    // What follows a row that is moved has less time than it had.
    const Ticks moved_to = tick_at(track.music, track.items[item].until() + fix.delay);
    stretch.until = moved_to + (fix.moves == Fix::Moves::rest ? 0 : 2 * ample_time);
    trial_.emplace(*scene_, *cache_, stretch);
    return cost;
}

}  // namespace referee
