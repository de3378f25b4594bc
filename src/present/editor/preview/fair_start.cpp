#include "present/editor/preview/fair_start.hpp"

#include <algorithm>

#include "sim/runner/tracks/track_catalog.hpp"

namespace present {
namespace {

constexpr core::Ticks playtest_run_up = core::to_ticks(1.5);
constexpr core::Ticks calm_wanted = core::to_ticks(0.9);
constexpr core::Ticks farthest_back = core::to_ticks(6);
/// For which a hazard is still level with Hoppy after its time.
constexpr core::Ticks hazard_lingers = core::to_ticks(0.4);

struct CalmLane {
    int lane = runner::middle_lane;
    core::Ticks ticks = 0;  ///< For which nothing need be pressed, up to `calm_wanted`.
};

CalmLane calm_on_the_way(const referee::Judgement& judgement, core::Ticks tick) {
    const referee::WayPoint& point = judgement.way[tick];
    // A run opens at the middle level of flight.
    if (!point.at_rest || point.level != runner::middle_level) {
        return {};
    }
    const auto next = std::ranges::lower_bound(judgement.presses, tick, {}, &referee::WayPress::at);
    core::Ticks calm = next == judgement.presses.end() ? calm_wanted : std::min(next->at - tick, calm_wanted);
    // The way goes straight through whatever is at fault.
    for (const referee::TrackFault& fault : judgement.faults) {
        if (std::max(judgement.track->timing(fault.item).until, fault.at) + hazard_lingers > tick) {
            calm = std::clamp(fault.at - tick, 0, calm);
        }
    }
    return {point.lane, calm};
}

CalmLane emptiest_lane(const runner::Catalog& catalog, const runner::TrackLayout& track, core::Ticks tick) {
    std::array<core::Ticks, runner::lane_count> calm{calm_wanted, calm_wanted, calm_wanted};
    for (const runner::ItemKind kind : {runner::ItemKind::hazard, runner::ItemKind::deck}) {
        for (const int item : track.items_of(kind)) {
            const auto [from, until] = track.timing(item);
            if (until + hazard_lingers <= tick || from >= tick + calm_wanted) {
                continue;
            }
            const runner::LaneMask lanes = runner::lanes_of(catalog, track.def().items[item]);
            for (int lane = 0; lane < runner::lane_count; ++lane) {
                calm[lane] = runner::has_lane(lanes, lane) ? std::clamp(from - tick, 0, calm[lane]) : calm[lane];
            }
        }
    }
    const int lane = std::ranges::max({runner::middle_lane, 0, 2}, {}, [&](int one) { return calm[one]; });
    return {lane, calm[lane]};
}

}  // namespace

runner::TrackSetup fair_start(const runner::Catalog& catalog, runner::SharedTrack track, runner::Pulses cursor,
                              const referee::Judgement* judgement) {
    const runner::TrackDef& def = track->def();
    const core::Ticks latest = runner::tick_at(def.music, std::clamp(cursor, 0, def.length)) - playtest_run_up;
    const bool has_way = judgement != nullptr && judgement->track != nullptr &&
                         judgement->track->digest() == track->digest() && latest < std::ssize(judgement->way);
    runner::TrackSetup best{track, std::max(latest, 0)};
    core::Ticks longest = 0;
    for (core::Ticks tick = latest; tick >= latest - farthest_back && longest < calm_wanted; --tick) {
        if (tick < playtest_run_up) {
            return {std::move(track)};
        }
        const CalmLane calm = has_way ? calm_on_the_way(*judgement, tick) : emptiest_lane(catalog, *track, tick);
        if (calm.ticks > longest) {
            longest = calm.ticks;
            best = {track, tick, calm.lane};
        }
    }
    return best;
}

}  // namespace present
