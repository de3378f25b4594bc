#include "sim/region/people/companion_position.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/people/walker.hpp"

namespace region {
namespace {

/// Across and ahead, best first. To the side it is in the camera's view without hiding Hoppy.
constexpr std::array<vec2, 5> heel_offsets{{{1.7f, -0.4f}, {1.1f, -1.3f}, {-1.7f, -0.4f}, {-1.1f, -1.3f}, {0, -1.9f}}};
constexpr float flank_gap = 0.9f;
/// Either side of Hoppy's line.
constexpr float lane_half_width = 0.9f;
constexpr float facing_range = 5;

bool in_lane(vec2 place, vec2 from, vec2 to) {
    const vec2 way = way_between(from, to);
    const float along = glm::dot(place - from, way);
    return along > 0 && along < glm::distance(from, to) &&
           std::abs(glm::dot(place - from, right_hand(way))) < lane_half_width;
}

}  // namespace

vec2 heel_station(const Land& land, const physics::CharacterState& hero, vec2 companion) {
    // While Hoppy wades or climbs, it keeps to the nearest good ground.
    const vec2 footing = land.nearest_open(plan_of(hero.position));
    const vec2 ahead = heading(hero.yaw);
    const vec2 across = right_hand(ahead) * (glm::dot(companion - footing, right_hand(ahead)) < 0 ? -1.0f : 1.0f);
    for (const vec2 offset : heel_offsets) {
        const vec2 station = footing + across * offset.x + ahead * offset.y;
        if (land.open_between(station, footing)) {
            const vec2 led = station + plan_of(hero.velocity) * Walker::arrival_ease;
            return land.open_between(led, station) ? led : station;
        }
    }
    return footing;
}

vec2 flank_station(const Land& land, vec2 hero, const Foe& foe, vec2 companion) {
    const vec2 middle = plan_of(foe.position);
    const vec2 beyond = way_between(hero, middle);
    const vec2 across = right_hand(beyond) * (glm::dot(companion - middle, right_hand(beyond)) < 0 ? -1.0f : 1.0f);
    const auto station = [&](float side) {
        return middle + (across * (0.9f * side) + beyond * 0.44f) * (foe.radius + flank_gap);
    };
    return land.open_at(station(1)) ? station(1) : land.nearest_open(station(-1));
}

bool in_the_way(const Positions& positions, vec2 companion) {
    const vec2 hero = plan_of(positions.hero.position);
    const auto screened = [&](vec3 other) {
        const bool faced = glm::dot(way_between(hero, plan_of(other)), heading(positions.hero.yaw)) > 0.5f;
        return faced && glm::distance(hero, plan_of(other)) < facing_range && in_lane(companion, hero, plan_of(other));
    };
    // A second's travel.
    return in_lane(companion, hero, hero + plan_of(positions.hero.velocity)) ||
           std::ranges::any_of(positions.bystanders, screened) ||
           std::ranges::any_of(positions.foes, screened, &Foe::position);
}

}  // namespace region
