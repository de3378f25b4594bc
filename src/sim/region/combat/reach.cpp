#include "sim/region/combat/reach.hpp"

#include <algorithm>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

bool lands_on(const Blow& blow, vec3 feet, float radius) {
    const float distance = ground_distance(blow.origin, feet);
    if (distance > blow.reach + radius || std::abs(feet.y - blow.origin.y) > fight::blow_height) {
        return false;
    }
    if (distance <= radius) {
        return true;
    }
    const float aside = std::abs(turn_between(blow.yaw, yaw_of(plan_of(feet - blow.origin))));
    return aside <= blow.arc + std::asin(radius / distance);
}

bool walled_off(const physics::World& world, vec3 from, vec3 to) {
    const vec2 aside = right_hand(way_between(plan_of(from), plan_of(to))) * (fight::cover_width / 2);
    const auto stopped = [&](vec2 offset) {
        const vec3 shift(offset.x, fight::cover_height, offset.y);
        return world.cast_ray(from + shift, to + shift).has_value();
    };
    return stopped(vec2(0)) && stopped(aside) && stopped(-aside);
}

bool Warning::covers(vec3 feet, float margin) const {
    if (spent) {
        return false;
    }
    if (!lane()) {
        return lands_on(blow, feet, margin) && (!wave() || left_to_travel(feet) >= -fight::wave_depth);
    }
    const vec2 place = lane_place(feet);
    return place.x >= passed - margin && place.x <= blow.reach + margin && std::abs(place.y) <= half_width + margin;
}

vec2 Warning::lane_place(vec3 feet) const {
    const vec2 ahead = heading(blow.yaw);
    const vec2 offset = plan_of(feet - blow.origin);
    return {glm::dot(offset, ahead), glm::dot(offset, right_hand(ahead))};
}

float Warning::left_to_travel(vec3 feet) const {
    // A runner's front is as far ahead of it as its lane is to either side.
    return (lane() ? lane_place(feet).x - half_width : ground_distance(blow.origin, feet)) - passed;
}

core::Ticks Warning::ticks_until(vec3 feet) const {
    return speed > 0 ? left + core::to_ticks(std::max(left_to_travel(feet), 0.0f) / speed) : left;
}

vec2 kept_clear(vec2 velocity, vec2 from, vec2 other, float gap) {
    const vec2 toward = from == other ? vec2(1, 0) : way_between(from, other);
    const float room = glm::distance(from, other) - gap;
    const float allowed = std::max(room / fight::tick, -fight::parting_speed);
    return velocity - toward * std::max(glm::dot(velocity, toward) - allowed, 0.0f);
}

}  // namespace region
