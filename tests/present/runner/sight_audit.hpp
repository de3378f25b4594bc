// Holds the picture to what the referee assumes (sim/referee/sight.hpp, docs/fairness.md). Hand it each frame of a run.
//
// A thing shows in a frame when at least half of the points spread over it are on screen and not blocked. The referee
// acts on a thing that has shown for 18 ticks, and its proofs still hold with 26. So each thing must have shown for 18
// ticks on end within 26 of the referee's first sight of it. One that is then still far off has until a second before
// it arrives, which is longer than any answer takes. That lets a thing be hidden once it has been seen, so the
// share of the time for which things are hidden is counted as well.
#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

#include "present/runner/boss/telegraphs.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/sightlines.hpp"
#include "sim/referee/sight.hpp"

namespace present {

/// Something that the referee takes to be in view.
struct SightedThing {
    std::string name;  ///< The same from frame to frame.
    std::vector<gfx::vec3> points;
    core::Ticks arrives_in = 0;
};

/// Twelve points, each in the middle of its part of a rectangle.
inline std::vector<gfx::vec3> points_over(gfx::vec3 corner, gfx::vec3 across, gfx::vec3 along) {
    std::vector<gfx::vec3> points;
    for (const float column : {0.125f, 0.375f, 0.625f, 0.875f}) {
        for (const float row : {0.167f, 0.5f, 0.833f}) {
            points.push_back(corner + column * across + row * along);
        }
    }
    return points;
}

/// Over a hazard's near face. No camera under a roof could see the foot of a deck that comes within half a second of
/// the one before, as on a stair or across a gap. That is read from what stands above the first, or else from its edge.
inline std::vector<gfx::vec3> points_on_face(const Playhead& playhead, const referee::SeenHazard& hazard) {
    const runner::Track& track = playhead.run.track();
    const runner::HazardDef& shape = *hazard.shape;
    const double near_z = hazard.foot.z + (shape.depth + hazard.stretch) / 2;
    const gfx::vec3 corner{hazard.foot.x - shape.width / 2, hazard.foot.y + shape.bottom,
                           playhead.z_of(near_z, hazard.speed)};
    std::vector<gfx::vec3> points = points_over(corner, {shape.width, 0, 0}, {0, shape.top - shape.bottom, 0});
    if (!std::ranges::find(track.hazards, hazard.id, &runner::Hazard::id)->face) {
        return points;
    }
    constexpr double hair = 0.01;
    const double half_a_second = (playhead.run.pace().speed() + hazard.speed) / 2;
    for (gfx::vec3& point : points) {
        const int lane = runner::nearest_lane(playhead.run.tuning().lane_width, point.x);
        const double edge = track.footing_at(near_z - hair).height[lane];
        const double covered = std::max(track.footing_at(near_z + hair).height[lane],
                                        track.footing_at(near_z + half_a_second).height[lane]);
        point.y = static_cast<float>(std::lerp(std::min(covered, edge), edge, point.y / shape.top));
    }
    return points;
}

/// The near face of each hazard, the face of each pickup, and each mark on the floor.
inline std::vector<SightedThing> sighted_things(const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    const referee::Sight sight = referee::look_at(run);
    const auto ticks_from = [&](double z, double speed = 0) {
        return core::to_ticks(-z / std::max(run.pace().speed() + speed, 1.0));
    };
    const double drawn_behind = playhead.last_stride * playhead.lag;
    std::vector<SightedThing> things;
    things.reserve(sight.hazards.size() + sight.pickups.size() + sight.warnings.size());
    for (const referee::SeenHazard& hazard : sight.hazards) {
        const std::vector<gfx::vec3> points = points_on_face(playhead, hazard);
        things.push_back({fmt::format("hazard {} ({})", hazard.id, hazard.shape->name), points,
                          ticks_from(points.front().z, hazard.speed)});
    }
    for (const referee::SeenPickup& pickup : sight.pickups) {
        const double radius = run.tuning().pickup_radius;
        const gfx::vec3 corner = to_vec(pickup.centre) - gfx::vec3(radius, radius, drawn_behind);
        things.push_back({fmt::format("pickup {}", pickup.id),
                          points_over(corner, {2 * radius, 0, 0}, {0, 2 * radius, 0}), ticks_from(corner.z)});
    }
    for (const referee::SeenWarning& warning : sight.warnings) {
        const double lane = run.tuning().lane_width;
        const double middle = (warning.impact.min.x + warning.impact.max.x) / 2;
        const double width = std::max(warning.impact.max.x - warning.impact.min.x, lane);
        things.push_back({fmt::format("warning {} at x = {:.1f}", warning.id, middle),
                          points_over({middle - width / 2, 0.03, next_mark_near}, {width, 0, 0},
                                      {0, 0, next_mark_far - next_mark_near}),
                          warning.passing.first});
    }
    return things;
}

class SightAudit {
public:
    static constexpr core::Ticks reaction = 18;
    static constexpr core::Ticks slowest_reaction = 26;

    void watch(const Playhead& playhead, const Sightlines& lines) {
        const core::Ticks now = playhead.run.tick();
        for (const SightedThing& thing : sighted_things(playhead)) {
            Record& record = records_.try_emplace(thing.name, Record{now}).first->second;
            const bool shows = lines.share_seen(thing.points) >= 0.5f;
            if (!shows) {
                record.shown_from.reset();
            } else if (!record.shown_from) {
                record.shown_from = now;
            }
            if (thing.arrives_in > reaction) {
                ++looks_;
                blind_looks_ += shows ? 0 : 1;
            }
            if (record.judged) {
                continue;
            }
            if (now - record.shown_from.value_or(now) >= reaction) {
                record.judged = true;
                ++passed_;
            } else if (now - record.first >= slowest_reaction && thing.arrives_in <= core::ticks_per_second) {
                record.judged = true;
                missed_.push_back(fmt::format("{}, first sighted at tick {}", thing.name, record.first));
            }
        }
    }

    int passed() const { return passed_; }
    const std::vector<std::string>& missed() const { return missed_; }
    /// The share of the time for which things did not show, while there was still time to react to them.
    double blind_share() const { return static_cast<double>(blind_looks_) / std::max(looks_, 1); }

private:
    struct Record {
        core::Ticks first = 0;
        std::optional<core::Ticks> shown_from;
        bool judged = false;
    };

    std::map<std::string, Record> records_;
    std::vector<std::string> missed_;
    int passed_ = 0;
    int looks_ = 0;
    int blind_looks_ = 0;
};

}  // namespace present
