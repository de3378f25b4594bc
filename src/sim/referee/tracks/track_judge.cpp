#include "sim/referee/tracks/track_judge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/editor/edits.hpp"
#include "sim/referee/tracks/clashes.hpp"
#include "sim/referee/tracks/diagnosis.hpp"
#include "sim/referee/tracks/fixes.hpp"
#include "sim/referee/tracks/medal_runs.hpp"
#include "sim/referee/tracks/way.hpp"

namespace referee {

/// Somewhere that a player comes from rest.
struct Opening {
    Ticks tick = 0;
    int lane = runner::middle_lane;
    std::string_view name;
};

namespace {

/// After a restart, the way is proved again up to open road, and this much further. By then the start makes no
/// difference.
constexpr Ticks after_a_restart = core::to_ticks(8);
/// Work that tries no press, as the like of so many tried.
constexpr int tracing_a_press = 12;
constexpr int following_a_trail = 3;

/// The start is last, and is taken first.
std::vector<Opening> openings_of(const runner::TrackLayout& layout) {
    std::vector<Opening> openings;
    for (const int boss : layout.items_of(runner::ItemKind::boss)) {
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            openings.push_back({layout.timing(boss).until, lane, "the boss"});
        }
    }
    for (const int checkpoint : layout.items_of(runner::ItemKind::checkpoint)) {
        openings.push_back({layout.timing(checkpoint).from, runner::middle_lane, "the checkpoint"});
    }
    openings.push_back({.name = "the start"});
    return openings;
}

/// The first tick in the span by which the road has been empty and level for long enough to join any way. It is past
/// the span if there is none.
Ticks open_road_by(const TrackScene& scene, runner::TickSpan span) {
    constexpr Ticks changing_over = core::to_ticks(0.6);
    Ticks open_from = span.first;
    const std::span<const Obstacle> near = scene.obstacles_near(span);
    auto next = near.begin();
    Ticks tick = span.first;
    for (; tick <= span.last && tick < open_from + changing_over; ++tick) {
        for (; next != near.end() && next->mark.when.first <= tick; ++next) {
            open_from = std::max(open_from, next->mark.when.last + 1);
        }
        open_from =
            scene.terrain.at(tick).height == runner::level_floor.height ? open_from : std::max(open_from, tick + 1);
    }
    return tick;
}

/// Any way can be joined on open road, so a search that failed after it has only missed the one that is known to exist.
bool can_still_change_over(const TrackScene& scene, const Obstacle& obstacle) {
    const Ticks arrival = obstacle.mark.when.first;
    return open_road_by(scene, {std::max(obstacle.mark.shown_at, 0) + human_reflexes.reaction, arrival}) <= arrival;
}

int cost_of_a_scene(const runner::TrackLayout& layout) {
    return static_cast<int>(layout.def().items.size()) / 4 + layout.length() / 200;
}

}  // namespace

/// The work on one track. It stays at one address, since its parts point into each other.
struct TrackJudge::Hearing {
    Judgement found;
    std::size_t check = 0;
    std::optional<TrackScene> scene;
    std::set<int> blamed;
    std::vector<Opening> openings;
    std::optional<WayFinder> from_start;
    std::optional<WayFinder> finder;
    std::optional<WayTracer> tracer;
    std::vector<DeadEnd> dead_ends;
    std::size_t next = 0;  // Within the present check.
    std::optional<FixFinder> fixer;
    std::optional<runner::TrackLayout> mirror_image;
    std::optional<MedalRuns> medal_runs;
    bool published = false;

    void blame(const WayFinder& of, const Obstacle& obstacle, std::string_view opening) {
        if (blamed.insert(obstacle.item).second) {
            dead_ends.push_back(dead_end(of, obstacle, opening));
        }
    }
};

TrackJudge::TrackJudge(const runner::Rulebook& rules)
    : rules_(&rules), cache_(std::make_unique<SearchCache>(rules.tuning)) {}

TrackJudge::~TrackJudge() = default;

void TrackJudge::judge(runner::SharedTrack track) {
    hearing_ = std::make_unique<Hearing>();
    hearing_->found.track = std::move(track);
}

bool TrackJudge::judged() const {
    return hearing_ == nullptr || hearing_->published;
}

void TrackJudge::work(int effort) {
    static constexpr std::array checks{&TrackJudge::set_out,
                                       &TrackJudge::find_ways,
                                       &TrackJudge::trace_way,
                                       &TrackJudge::check_trails,
                                       &TrackJudge::give_causes,
                                       &TrackJudge::find_fixes,
                                       &TrackJudge::check_mirror_image,
                                       &TrackJudge::play_for_medals};
    for (int spent = 0; hearing_ != nullptr && spent < effort; ++spent) {
        if ((this->*checks.at(hearing_->check))(spent)) {
            hearing_->next = 0;
            if (++hearing_->check == checks.size()) {
                hearing_.reset();
            }
        }
    }
}

bool TrackJudge::set_out(int& spent) {
    Hearing& now = *hearing_;
    const runner::TrackLayout& layout = *now.found.track;
    now.found.faults = find_clashes(*rules_, layout, now.scene.emplace(*rules_, layout));
    for (const TrackFault& fault : now.found.faults) {
        now.blamed.insert(fault.item);
    }
    now.openings = openings_of(layout);
    spent += cost_of_a_scene(layout);
    return true;
}

bool TrackJudge::find_ways(int& spent) {
    Hearing& now = *hearing_;
    const Opening& opening = now.openings.back();
    if (!now.finder) {
        const Ticks finish = now.found.track->length();
        const Ticks until =
            now.from_start
                ? open_road_by(*now.scene, {opening.tick + human_reflexes.reaction, finish}) + after_a_restart
                : finish;
        now.finder.emplace(
            *now.scene, *cache_,
            Stretch{now.scene->standing(rules_->tuning, opening.tick, opening.lane), opening.tick, until}, now.blamed);
    }
    if (!now.finder->done()) {
        spent += now.finder->step();
        return false;
    }
    for (const Obstacle* obstacle : now.finder->hopeless()) {
        now.blame(*now.finder, *obstacle, opening.name);
    }
    if (!now.from_start) {
        now.from_start = std::move(now.finder);
    }
    now.finder.reset();
    now.openings.pop_back();
    return now.openings.empty();
}

bool TrackJudge::trace_way(int& spent) {
    Hearing& now = *hearing_;
    if (!now.tracer) {
        now.tracer.emplace(rules_->tuning, *now.scene, *now.from_start, now.blamed);
    }
    if (const Obstacle* mistimed = now.tracer->step(now.found.track->length(), now.found)) {
        now.blame(*now.from_start, *mistimed, "the start");
    }
    spent += tracing_a_press;
    return now.tracer->done();
}

bool TrackJudge::check_trails(int& spent) {
    Hearing& now = *hearing_;
    const std::vector<int>& trails = now.found.track->items_of(runner::ItemKind::trail);
    if (now.next == trails.size()) {
        return true;
    }
    const auto trail = static_cast<int>(now.next++);
    if (const std::optional<TrackFault> bait = find_bait(*rules_, *now.found.track, *now.scene, trail, now.blamed);
        bait && !now.blamed.contains(bait->item)) {
        now.found.faults.push_back(*bait);
    }
    spent += following_a_trail;
    return false;
}

bool TrackJudge::give_causes(int& spent) {
    Hearing& now = *hearing_;
    if (now.next < now.dead_ends.size()) {
        now.found.faults.push_back(
            diagnose(*rules_, *now.found.track, *now.scene, *cache_, now.blamed, now.dead_ends[now.next++], spent));
        return false;
    }
    std::ranges::stable_sort(now.found.faults, {}, &TrackFault::at);
    judgement_ = std::move(now.found);
    now.published = true;
    return true;
}

bool TrackJudge::find_fixes(int& spent) {
    Hearing& now = *hearing_;
    if (now.next == now.dead_ends.size()) {
        return true;
    }
    const DeadEnd& end = now.dead_ends[now.next];
    if (!now.fixer) {
        now.fixer.emplace(*rules_, *judgement_.track, *cache_, now.blamed, end);
    }
    spent += now.fixer->step();
    if (now.fixer->found()) {
        std::ranges::find(judgement_.faults, end.obstacle->item, &TrackFault::item)->fix = now.fixer->found();
        now.fixer.reset();
        ++now.next;
    }
    return false;
}

/// The planner tries left before right, so it may have chosen well between two ways that a player cannot tell apart.
bool TrackJudge::check_mirror_image(int& spent) {
    Hearing& now = *hearing_;
    const runner::TrackDef& track = judgement_.track->def();
    if (!judgement_.faults.empty()) {
        return true;
    }
    if (!now.mirror_image) {
        now.mirror_image.emplace(editor::replaced(track, track.items, editor::mirrored(rules_->catalog, track.items)));
        now.tracer.reset();
        now.from_start.reset();
        now.scene.emplace(*rules_, *now.mirror_image);
        now.finder.emplace(
            *now.scene, *cache_,
            Stretch{now.scene->standing(rules_->tuning, 0, runner::middle_lane), 0, judgement_.track->length()});
        spent += 2 * cost_of_a_scene(*judgement_.track);
    }
    if (!now.finder->done()) {
        spent += now.finder->step();
        return false;
    }
    for (const Obstacle* obstacle : now.finder->hopeless()) {
        if (can_still_change_over(*now.scene, *obstacle)) {
            continue;
        }
        const runner::TrackItem seen =
            editor::mirrored(rules_->catalog, {now.mirror_image->def().items[obstacle->item]}).front();
        const auto is_its_original = [&](const runner::TrackItem& item) {
            return item.at == seen.at && item.kind == seen.kind && item.id == seen.id &&
                   lanes_of(rules_->catalog, item) == lanes_of(rules_->catalog, seen);
        };
        const auto item = static_cast<int>(std::ranges::find_if(track.items, is_its_original) - track.items.begin());
        judgement_.faults.push_back(
            {item, judgement_.track->timing(item).from,
             fmt::format("A way that looked open when it had to be chosen ends at the {}, so it is a guess.",
                         item_name(rules_->catalog, seen)),
             removal(rules_->catalog, track, item)});
    }
    std::ranges::stable_sort(judgement_.faults, {}, &TrackFault::at);
    return true;
}

bool TrackJudge::play_for_medals(int& spent) {
    Hearing& now = *hearing_;
    if (!now.medal_runs) {
        now.medal_runs.emplace(*rules_, judgement_.track, judgement_.faults.empty());
    }
    if (!now.medal_runs->done()) {
        spent += now.medal_runs->step();
        return false;
    }
    if (now.medal_runs->fault()) {
        judgement_.faults.push_back(*now.medal_runs->fault());
    }
    judgement_.medals = now.medal_runs->medals();
    return true;
}

Judgement judge_track(const runner::Rulebook& rules, runner::SharedTrack track) {
    TrackJudge judge(rules);
    judge.judge(std::move(track));
    while (!judge.done()) {
        judge.work();
    }
    return judge.judgement();
}

}  // namespace referee
