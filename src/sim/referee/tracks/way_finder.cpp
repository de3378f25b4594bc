#include "sim/referee/tracks/way_finder.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace referee {
namespace {

/// Presses that one search may try. It keeps a frame short, and a miss errs toward calling a track unfair.
constexpr int search_limit = 1500;
constexpr int choice_limit = 600;
constexpr std::size_t most_moves_undone = 7;

}  // namespace

WayFinder::WayFinder(const TrackScene& scene, SearchCache& cache, const Stretch& stretch, const std::set<int>& ignored)
    : cache_(&cache), stretch_(stretch) {
    std::map<Ticks, std::vector<const Obstacle*>> by_tick;
    const Ticks start = stretch.start.envelope.tick;
    for (const Obstacle& obstacle : scene.obstacles_near({start + 1, stretch.until})) {
        if (obstacle.mark.when.last > start && !ignored.contains(obstacle.item)) {
            const Ticks learnt = std::max(obstacle.mark.shown_at, stretch.watching_from) + human_reflexes.reaction;
            by_tick[learnt].push_back(&obstacle);
        }
    }
    for (auto& [learnt, obstacles] : by_tick) {
        news_.push_back({learnt, std::move(obstacles)});
    }
}

int WayFinder::step() {
    const News& news = news_.front();
    const auto made =
        static_cast<std::size_t>(std::ranges::upper_bound(moves_, news.learnt, {}, &Move::from) - moves_.begin());
    const std::size_t kept = std::max(made, moves_.size() - std::min(undone_, moves_.size()));
    const std::optional<Stance> stance = stance_for(kept, news);
    Course course = stance ? course_for(*stance, news) : Course();
    if (choices_) {
        course.add(choices_->back());
        choices_->pop_back();
    }
    int spent = 1;
    if (const std::optional<Plan> plan =
            stance ? cache_->search(*stance, course, choices_ ? choice_limit : search_limit, spent) : std::nullopt) {
        moves_.resize(kept);
        moves_.insert(moves_.end(), plan->begin(), plan->end());
        // No later search starts more than a reaction before its news.
        std::erase_if(known_, [&](const Obstacle* old) {
            return old->mark.when.last < news.learnt - 2 * human_reflexes.reaction;
        });
        known_.insert(known_.end(), news.obstacles.begin(), news.obstacles.end());
        news_.pop_front();
        undone_ = 0;
        choices_.reset();
    } else if (kept > made && undone_ < most_moves_undone) {
        undone_ = 2 * undone_ + 1;
    } else {
        if (!choices_) {
            choices_ = stance ? wall_choices(cache_->tuning(), *stance, course) : WallChoices();
        }
        if (choices_->empty()) {
            give_up();
        }
    }
    return spent;
}

/// At the end of the first `kept` moves. Nothing if the news comes too late for that.
std::optional<Stance> WayFinder::stance_for(std::size_t kept, const News& news) const {
    Stance stance = kept == 0 ? stretch_.start : moves_[kept - 1].after;
    const Ticks arrival = news.obstacles.front()->mark.when.first;
    // The presses before were checked against what was known then, and this was not.
    if (kept > 0 && arrival <= stance.envelope.tick) {
        return std::nullopt;
    }
    stance.envelope.coast(cache_->tuning(), std::min(news.learnt, arrival - 1));
    stance.next_press = std::max(stance.next_press, news.learnt + 1);
    return stance;
}

Course WayFinder::course_for(const Stance& stance, const News& news) const {
    Course course;
    for (const auto* obstacles : {&known_, &news.obstacles}) {
        for (const Obstacle* obstacle : *obstacles) {
            if (obstacle->mark.when.last > stance.envelope.tick) {
                course.add(obstacle->mark);
            }
        }
    }
    return course;
}

/// What came together is tried again one by one, so that the blame falls on one obstacle.
void WayFinder::give_up() {
    const News news = std::move(news_.front());
    news_.pop_front();
    undone_ = 0;
    choices_.reset();
    if (news.obstacles.size() == 1) {
        hopeless_.push_back(news.obstacles.front());
        return;
    }
    for (auto obstacle = news.obstacles.rbegin(); obstacle != news.obstacles.rend(); ++obstacle) {
        news_.push_front({news.learnt, {*obstacle}});
    }
}

Stance WayFinder::stance_on(Ticks tick) const {
    const auto next = std::ranges::upper_bound(moves_, tick, {}, &Move::from);
    Stance stance = next == moves_.begin() ? stretch_.start : std::prev(next)->after;
    stance.envelope.coast(cache_->tuning(), tick);
    return stance;
}

}  // namespace referee
