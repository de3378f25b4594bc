#include "sim/region/combat/monsters/legs.hpp"

#include <algorithm>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

MonsterLegs::MonsterLegs(const Land& land, vec2 place, float yaw)
    : land_(&land), body_{.position = land.on_ground(place), .yaw = yaw, .grounded = true} {}

vec2 MonsterLegs::way_to(vec2 goal) {
    constexpr core::Ticks route_life = core::to_ticks(0.5);
    constexpr float corner_reached = 0.3f;
    const vec2 here = plan_of(body_.position);
    if (--route_life_ <= 0) {
        route_life_ = route_life;
        corners_ = land_->open_between(here, goal) ? std::vector<vec2>() : land_->route(here, goal);
        std::ranges::reverse(corners_);
    }
    while (!corners_.empty() && glm::distance(here, corners_.back()) < corner_reached) {
        corners_.pop_back();
    }
    return way_between(here, corners_.empty() ? goal : corners_.back());
}

vec2 MonsterLegs::paced(vec2 wanted) const {
    constexpr float most = fight::monster_acceleration * fight::tick;
    return glm::distance(pace_, wanted) <= most ? wanted : pace_ + way_between(pace_, wanted) * most;
}

void MonsterLegs::move(vec2 velocity) {
    const vec2 here = plan_of(body_.position);
    const float speed = glm::length(velocity);
    if (speed == 0 || !land_->open_at(here)) {
        run(velocity);
        return;
    }
    for (const float swerve : {0.0f, 0.5f, -0.5f, 1.0f, -1.0f, 1.4f, -1.4f}) {
        const vec2 tried = heading(yaw_of(velocity) + swerve) * speed * std::cos(swerve);
        if (land_->open_at(here + tried * fight::tick)) {
            run(tried);
            pace_ = velocity;
            return;
        }
    }
    run(vec2(0));
}

void MonsterLegs::run(vec2 velocity) {
    const vec3 before = body_.position;
    pace_ = velocity;
    body_.position = velocity == vec2(0) ? before : land_->on_ground(plan_of(before) + velocity * fight::tick);
    body_.velocity = (body_.position - before) / fight::tick;
}

void MonsterLegs::turn_toward(float yaw, float rate) {
    const float most = rate * fight::tick;
    body_.yaw += std::clamp(turn_between(body_.yaw, yaw), -most, most);
}

}  // namespace region
