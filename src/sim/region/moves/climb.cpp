#include "sim/region/moves/climb.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"

namespace region {
namespace {

constexpr vec3 skyward{0, 1, 0};

vec3 on_the_level(vec2 way) {
    return {way.x, 0, way.y};
}

/// A push that is within 40° of straight up or down is taken as that. Otherwise one who held the stick still would
/// drift ever farther round a pillar.
vec2 steadied(vec2 across_and_up) {
    constexpr float leeway = 0.84f;
    const bool straight = std::abs(across_and_up.x) < leeway * std::abs(across_and_up.y);
    return straight ? vec2(0, std::copysign(glm::length(across_and_up), across_and_up.y)) : across_and_up;
}

bool can_be_held(const Land& land, const std::optional<physics::Hit>& hit) {
    constexpr float overhang = -0.3f;
    return hit && hit->normal.y < moves::steepest_footing && hit->normal.y > overhang && land.climbable_at(hit->point);
}

}  // namespace

std::optional<Climb> Climb::grab(const Land& land, vec3 feet, vec2 way) {
    constexpr float squarely = 0.6f;
    const vec3 chest = feet + skyward * moves::grip_height;
    const std::optional<physics::Hit> hit = land.world().cast_ray(chest, chest + on_the_level(way) * moves::grab_reach);
    if (!can_be_held(land, hit)) {
        return std::nullopt;
    }
    const Climb climb(land, *hit);
    return glm::dot(climb.facing(), way) > squarely ? std::optional(climb) : std::nullopt;
}

vec2 Climb::facing() const {
    return way_between(plan_of(normal_), vec2(0));
}

vec3 Climb::feet() const {
    return grip_ + normal_ * moves::wall_gap - skyward * moves::grip_height;
}

Climb::Outcome Climb::step(vec2 stick, float speed) {
    constexpr float elbow = 0.3f;
    const physics::World& world = land_->world();
    const vec2 across_and_up = steadied({glm::dot(stick, right_hand(facing())), glm::dot(stick, facing())});
    const float upward = across_and_up.y;
    const vec3 up_the_face = glm::normalize(skyward - normal_ * normal_.y);
    const vec3 sideways = on_the_level(right_hand(facing())) * across_and_up.x;
    const vec3 motion = (up_the_face * upward + sideways) * (speed * moves::tick);
    if (motion == vec3(0)) {
        return Outcome::holding;
    }

    const std::optional<physics::Hit> floor = world.cast_ray(feet() + skyward * elbow, feet() - skyward * 0.05f);
    if (upward < 0 && floor && floor->normal.y >= moves::steepest_footing) {
        return Outcome::at_foot;
    }
    // An inner corner, a ledge underfoot or a roof.
    const vec3 body = grip_ + normal_ * elbow;
    if (const auto ahead = world.cast_ray(body, body + motion + glm::normalize(motion) * elbow / 2.0f)) {
        const bool floored = !take_hold(ahead) && ahead->normal.y >= moves::steepest_footing;
        return floored ? Outcome::at_foot : Outcome::holding;
    }
    const vec3 next = grip_ + motion;
    const std::optional<physics::Hit> face = world.cast_ray(next + normal_ * elbow, next - normal_ * elbow);
    if (take_hold(face)) {
        return Outcome::holding;
    }
    if (upward > 0 && find_top()) {
        return Outcome::at_top;
    }
    // A rounded brow, where the face itself has become gentle enough to stand on.
    if (face && face->normal.y >= moves::steepest_footing) {
        top_ = face->point;
        return Outcome::at_top;
    }
    // An outer corner, whose other face is met by reaching behind this one and back.
    const vec3 behind = next - normal_ * 0.1f;
    if (sideways != vec3(0)) {
        const vec3 reach = glm::normalize(sideways) * elbow;
        take_hold(world.cast_ray(behind + reach, behind - reach));
    }
    return Outcome::holding;
}

bool Climb::take_hold(const std::optional<physics::Hit>& hit) {
    if (!can_be_held(*land_, hit)) {
        return false;
    }
    grip_ = hit->point;
    normal_ = hit->normal;
    return true;
}

bool Climb::find_top() {
    constexpr float ledge_range = 1.4f;
    const physics::World& world = land_->world();
    const vec3 overhead = grip_ + skyward * ledge_range;
    const auto stands_at = [&](float inward) {
        const vec3 over = overhead + on_the_level(facing()) * inward;
        const std::optional<physics::Hit> ledge = world.cast_ray(over, over - skyward * (2 * ledge_range));
        const bool stands =
            ledge && ledge->normal.y >= moves::steepest_footing && !world.cast_ray(overhead + normal_ * 0.2f, over);
        top_ = stands ? ledge->point : top_;
        return stands;
    };
    // A narrow ledge is stood on nearer its edge.
    return stands_at(0.55f) || stands_at(0.3f);
}

}  // namespace region
