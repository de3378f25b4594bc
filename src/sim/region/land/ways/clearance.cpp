#include "sim/region/land/ways/clearance.hpp"

#include <glm/geometric.hpp>

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

constexpr float ground_sampling = 1;
/// Bad ground may reach half a diagonal past the sample that found it.
constexpr float sample_girth = 0.7f;
/// Rise in each metre. The character controller slips at 1.03.
constexpr float steepest_walk = 0.85f;
/// Metres above the water at which ground counts as dry.
constexpr float dry_height = 0.03f;
/// Metres under a hanging solid that anyone can walk through.
constexpr float headroom = 2.2f;

}  // namespace

Clearance::Clearance(const RegionDef& record, const Terrain& terrain, std::span<const Prop> props)
    : ground_(record.size / 2, ground_sampling, ample), solids_(record.size / 2, 2 * ample) {
    ground_.each([&](Point sample) {
        const vec2 place = ground_.place_of(sample);
        const bool border = !ground_.holds(sample + 1) || !ground_.holds(sample - 1);
        if (border || glm::length(terrain.slope_at(place)) > steepest_walk ||
            terrain.below_water(place) > -dry_height) {
            ground_.each_near(place, ample, [&](Point near) {
                ground_[near] = std::min(ground_[near], glm::distance(ground_.place_of(near), place) - sample_girth);
            });
        }
    });
    for (const Prop& prop : props) {
        for (const Solid& solid : solids_of(prop)) {
            const PlacedSolid placed(prop, solid);
            if (placed.bottom >= headroom) {
                continue;
            }
            solids_.each_near(placed.at, glm::length(placed.half) + ample,
                              [&](Point near) { solids_[near].push_back(placed); });
        }
    }
}

float Clearance::of_ground(vec2 place) const {
    const Point low = ground_.corner_of(place);
    if (!ground_.holds(low) || !ground_.holds(low + 1)) {
        return -sample_girth;
    }
    const vec2 within = (place - ground_.place_of(low)) / ground_sampling;
    return core::mix(core::mix(ground_[low], ground_[low + Point(1, 0)], within.x),
                     core::mix(ground_[low + Point(0, 1)], ground_[low + 1], within.x), within.y);
}

float Clearance::at(vec2 place) const {
    float room = of_ground(place);
    for (const PlacedSolid& solid : solids_[solids_.clamped(solids_.corner_of(place))]) {
        room = std::min(room, solid.distance_to(place));
    }
    return room;
}

vec2 Clearance::outward(vec2 place) const {
    const auto gain = [&](vec2 nudge) { return at(place + nudge) - at(place - nudge); };
    return way_between(vec2(0), {gain({0.02f, 0}), gain({0, 0.02f})});
}

bool Clearance::between(vec2 from, vec2 to, float room) const {
    constexpr float least_stride = 0.08f;
    const vec2 way = way_between(from, to);
    const float length = glm::distance(from, to);
    // Nothing can be met before the room to spare is used up, so each stride is that long.
    for (float gone = 0; gone < length;) {
        const float spare = at(from + way * gone) - room;
        if (spare < 0) {
            return false;
        }
        gone += std::max(spare, least_stride);
    }
    return at(to) >= room;
}

}  // namespace region
