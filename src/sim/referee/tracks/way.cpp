#include "sim/referee/tracks/way.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/blend.hpp"
#include "sim/referee/proof/ship_scene.hpp"
#include "sim/referee/remedies.hpp"

namespace referee {
namespace {

/// How far each way a press is tried, and for how long afterward it must do no harm.
constexpr Ticks widest_shift = 20;
constexpr Ticks aftermath = look_back + 12;
constexpr Ticks roomy_window = 32;
constexpr Ticks least_window = 2 * human_reflexes.jitter + 1;

constexpr Ticks usual_trail = core::to_ticks(2.5);
constexpr Ticks longest_trail = core::to_ticks(7);
constexpr Ticks shortest_trail = core::to_ticks(0.5);
constexpr Ticks between_trails = core::to_ticks(0.3);
constexpr Ticks fault_berth = core::to_ticks(0.5);

runner::Button button_for(Press press) {
    const auto buttons = core::all_values<runner::Button>();
    return *std::ranges::find(buttons, input_for(press), runner::pressing);
}

/// By tick, whether a trail may pass.
std::vector<bool> open_to_trails(const Judgement& judgement) {
    const runner::TrackLayout& layout = *judgement.track;
    std::vector<bool> open(judgement.way.size(), true);
    const auto close = [&](Ticks from, Ticks until) {
        for (Ticks tick = std::max(from, 0); tick <= until && tick < std::ssize(open); ++tick) {
            open[tick] = false;
        }
    };
    for (const int boss : layout.items_of(runner::ItemKind::boss)) {
        close(layout.timing(boss).from, layout.timing(boss).until + human_reflexes.reaction);
    }
    for (const int piece : layout.items_of(runner::ItemKind::set_piece)) {
        close(layout.timing(piece).from - 1, layout.timing(piece).from);
        close(layout.timing(piece).until - 1, layout.timing(piece).until);
    }
    for (const TrackFault& fault : judgement.faults) {
        if (layout.def().items[fault.item].kind != runner::ItemKind::trail) {
            close(fault.at - fault_berth, layout.timing(fault.item).until + fault_berth);
        }
    }
    return open;
}

}  // namespace

WayTracer::WayTracer(const runner::Tuning& tuning, const TrackScene& scene, const WayFinder& finder,
                     const std::set<int>& ignored)
    : tuning_(&tuning),
      scene_(&scene),
      finder_(&finder),
      ignored_(&ignored),
      bodies_{finder.stretch().start.envelope.early} {
    bodies_.reserve(finder.stretch().until + 1);
}

Ticks WayTracer::due(std::size_t move) const {
    return finder_->moves()[move].from + human_reflexes.jitter;
}

const Obstacle* WayTracer::step(Ticks end, Judgement& judgement) {
    const std::vector<Move>& moves = finder_->moves();
    const Obstacle* mistimed = try_mistimings();
    if (next_ == moves.size()) {
        run_to(end, {}, judgement);
    } else {
        run_to(due(next_), input_for(moves[next_].press), judgement);
        judgement.presses.push_back(measure());
    }
    ++next_;
    return mistimed;
}

void WayTracer::run_to(Ticks tick, runner::Input last, Judgement& judgement) {
    for (auto now = static_cast<Ticks>(judgement.way.size()); now <= tick; ++now) {
        runner::Player body = bodies_.back();
        if (now > 0) {
            body.step(*tuning_, now == tick ? last : runner::Input{}, scene_->terrain.at(now));
            bodies_.push_back(body);
        }
        judgement.way.push_back({static_cast<float>(body.x()), static_cast<float>(body.y()),
                                 static_cast<std::int8_t>(body.lane()), static_cast<std::int8_t>(body.level()),
                                 body.rolling(), body.at_rest(*tuning_)});
    }
}

/// The first tick by which a player could know of what that move is for.
Ticks WayTracer::first_chance(std::size_t move) const {
    const Ticks at = due(move);
    Ticks earliest = 1;
    for (const Obstacle& obstacle : scene_->obstacles_near({at, at + aftermath})) {
        const Ticks learnt = std::max(obstacle.mark.shown_at, 0) + human_reflexes.reaction;
        if (obstacle.mark.when.first > at && learnt < finder_->moves()[move].from) {
            earliest = std::max(earliest, learnt + 1);
        }
    }
    return earliest;
}

/// With the latest press moved. Those beside it stay on time, unless it crowds them, when they make room.
bool WayTracer::gets_through(Ticks shift) const {
    const std::vector<Move>& moves = finder_->moves();
    std::size_t move = next_;
    Ticks pressed_on = due(next_) + shift;
    for (; move > 0 && due(move - 1) > pressed_on - human_reflexes.press_gap; --move) {
        pressed_on -= human_reflexes.press_gap;
    }
    if (pressed_on < first_chance(move)) {
        return false;
    }
    const Ticks start = std::min(pressed_on, due(move));
    const Ticks end = due(next_) + aftermath;
    const std::span<const Obstacle> near = scene_->obstacles_near({start, end});
    runner::Player body = bodies_[start - 1];
    for (Ticks tick = start; tick <= end; ++tick) {
        runner::Input input;
        if (move < moves.size() && tick == pressed_on) {
            input = input_for(moves[move++].press);
            pressed_on += human_reflexes.press_gap;
            pressed_on = move > next_ && move < moves.size() ? std::max(pressed_on, due(move)) : pressed_on;
        }
        body.step(*tuning_, input, scene_->terrain.at(tick));
        const auto hits = [&](const Obstacle& obstacle) {
            return obstacle.mark.when.first <= tick && tick <= obstacle.mark.when.last &&
                   !TimingEnvelope{body, body}.satisfies(*tuning_, obstacle.mark) && !ignored_->contains(obstacle.item);
        };
        if (std::ranges::any_of(near, hits)) {
            return false;
        }
    }
    return true;
}

WayPress WayTracer::measure() const {
    const auto room = [&](int direction) {
        return largest_working(human_reflexes.jitter, widest_shift + 1,
                               [&](Ticks shift) { return gets_through(direction * shift); });
    };
    const Ticks window = room(-1) + 1 + room(1);
    return {due(next_), button_for(finder_->moves()[next_].press), window,
            1 - core::ramp(static_cast<float>(window), float{least_window}, float{roomy_window})};
}

/// On level floor every timing stays between the earliest and the latest, so only the rest needs this.
const Obstacle* WayTracer::try_mistimings() {
    const std::vector<Move>& moves = finder_->moves();
    if (next_ == burst_) {
        return nullptr;
    }
    const Ticks end = next_ < moves.size() ? moves[next_].from - 1 : moves.back().from + 2 * aftermath;
    Plan plan;
    if (next_ < moves.size() && !finder_->stance_on(end).envelope.at_rest(*tuning_) &&
        std::cmp_less(next_ - burst_, plan.room())) {
        return nullptr;
    }
    const std::size_t first = std::exchange(burst_, next_);
    const TimingEnvelope start = finder_->stance_on(moves[first].from - 1).envelope;
    const Ticks last = std::min(end, moves[next_ - 1].from + 2 * aftermath);
    if (scene_->terrain.at(start.tick) == runner::level_floor && scene_->terrain.steady_until(start.tick) >= last) {
        return nullptr;
    }
    std::for_each(moves.data() + first, moves.data() + next_, [&](const Move& move) { plan.push_back(move); });
    Course course;
    std::vector<const Obstacle*> sources;
    for (const Obstacle& obstacle : scene_->obstacles_near({start.tick + 1, last})) {
        if (obstacle.mark.when.last > start.tick && !ignored_->contains(obstacle.item) && course.room() > 0) {
            Mark mark = obstacle.mark;
            mark.when.last = std::min(mark.when.last, last);
            course.add(mark);
            sources.push_back(&obstacle);
        }
    }
    const Mark* failure = mistimed_failure(*tuning_, start, plan, course);
    return failure != nullptr ? sources[failure - course.begin()] : nullptr;
}

runner::TrackItems trails_along(const Judgement& judgement, runner::Pulses from, runner::Pulses until) {
    const runner::Music music = judgement.track->def().music;
    const std::vector<bool> open = open_to_trails(judgement);
    const Ticks end = std::min(tick_at(music, until), judgement.track->length() - 1);
    const auto presses_to = [&](Ticks tick) {
        return std::ranges::upper_bound(judgement.presses, tick, {}, &WayPress::at);
    };
    runner::TrackItems trails;
    for (Ticks start = std::max(tick_at(music, from), human_reflexes.reaction); start + shortest_trail <= end;
         ++start) {
        // A trail's line opens from rest, so it must where the way does.
        if (!open[start] || !judgement.way[start - 1].at_rest || !judgement.way[start].at_rest) {
            continue;
        }
        Ticks stop = start;
        const auto may_go_on = [&] {
            const bool long_enough = stop - start >= usual_trail && judgement.way[stop].at_rest;
            return stop < end && open[stop + 1] && stop - start < longest_trail && !long_enough &&
                   presses_to(stop + 1) - presses_to(start) <= runner::max_trail_presses;
        };
        while (may_go_on()) {
            ++stop;
        }
        if (stop - start >= shortest_trail) {
            runner::TrackItem& trail = trails.emplace_back(runner::TrackItem{.at = pulse_at(music, start),
                                                                             .kind = runner::ItemKind::trail,
                                                                             .lane = judgement.way[start].lane,
                                                                             .level = judgement.way[start].level});
            trail.length = pulse_at(music, stop) - trail.at;
            for (auto press = presses_to(start); press != presses_to(stop - 1); ++press) {
                trail.presses.push_back({pulse_at(music, press->at) - trail.at, press->button});
            }
        }
        start = stop + between_trails;
    }
    return trails;
}

}  // namespace referee
