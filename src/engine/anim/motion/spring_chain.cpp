#include "engine/anim/motion/spring_chain.hpp"

#include <algorithm>

namespace anim {

void ChainLink::follow(const ChainForces& forces, Transform& bone) {
    const ChainSpec& spec = forces.spec;
    const float length = glm::length(tip_);
    const vec3 reach = bone.rotation * tip_;
    const vec3 anchor = bone.position + reach;
    if (anchor_) {
        const vec3 anchor_velocity = (anchor - *anchor_) / forces.dt;
        velocity_ -= spec.inertia * (anchor_velocity - anchor_velocity_.value_or(anchor_velocity));
        // No jolt may throw the tip much past its limit, or it would whip back through the middle in a single frame.
        const float fastest = 1.5f * spec.limit * length * turn * spec.frequency;
        velocity_ *= fastest / std::max({glm::length(velocity_), fastest, 1e-6f});
        anchor_velocity_ = anchor_velocity;
    } else {
        anchor_velocity_.reset();
    }
    anchor_ = anchor;
    forces.spring.apply(offset_, velocity_);

    const float sag = spec.droop * (1 - glm::dot(forces.wind, forces.wind));  // The wind holds it up.
    vec3 bend = offset_ / std::max(length, 1e-6f) + forces.wind * spec.wind - up * sag;
    if (spec.flutter > 0) {
        // A wave that runs down the chain.
        const float flap = std::sin(forces.flutter_phase - 1.3f * static_cast<float>(depth_));
        bend += (up + 0.5f * glm::cross(up, forces.wind)) * (flap * spec.flutter * glm::length(forces.wind));
    }
    // A soft limit, so that a violent jolt neither folds the bone over nor hits a stop.
    const vec3 along = direction_or(reach, up);
    bend -= along * glm::dot(bend, along);
    bend /= std::sqrt(1 + glm::dot(bend, bend) / (spec.limit * spec.limit));
    bone.rotation = tilt(glm::cross(along, bend)) * bone.rotation;
}

void ChainLink::shift(vec3 offset) {
    if (anchor_) {
        *anchor_ += offset;
    }
}

}  // namespace anim
