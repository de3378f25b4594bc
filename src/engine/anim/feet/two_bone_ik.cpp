#include "engine/anim/feet/two_bone_ik.hpp"

#include <algorithm>

namespace anim {
namespace {

/// Takes a limb that hangs straight down with its hinge on +X to `direction`, with its hinge as near `side` as may be.
quat limb_frame(vec3 direction, vec3 side) {
    vec3 back = glm::cross(direction, side);
    if (glm::dot(back, back) < 1e-10f) {
        back = glm::cross(direction, std::abs(direction.y) < 0.9f ? up : rightward);
    }
    back = glm::normalize(back);
    return glm::quat_cast(glm::mat3(glm::cross(back, direction), -direction, back));
}

/// The pitch that swings a hanging bone `ahead` and leaves it `down`, from half-angle identities.
quat swing(float down, float ahead) {
    const float length = std::sqrt(down * down + ahead * ahead);
    const float cosine = length + down;
    const float size = std::sqrt(cosine * cosine + ahead * ahead);
    if (size > 1e-4f * length) {
        return {cosine / size, ahead / size, 0, 0};
    }
    return length > 0 ? quat(0, 1, 0, 0) : unturned;
}

}  // namespace

TwoBoneIk::TwoBoneIk(vec3 upper, vec3 lower, float bend)
    : upper_length_(glm::length(upper)),
      lower_length_(glm::length(lower)),
      bend_(bend),
      upper_from_rest_(glm::conjugate(limb_frame(direction_or(upper, -up), rightward))),
      lower_from_rest_(glm::conjugate(limb_frame(direction_or(lower, -up), rightward))) {}

LimbRotations TwoBoneIk::solve(vec3 target, vec3 side) const {
    const float nearest = std::max(std::abs(upper_length_ - lower_length_), 1e-6f);
    const float distance = std::max(std::min(glm::length(target), upper_length_ + lower_length_), nearest);
    const float upper_squared = upper_length_ * upper_length_;

    // The knee, along the line to the ankle and out from it.
    const float along = (upper_squared - lower_length_ * lower_length_ + distance * distance) / (2 * distance);
    const float out = bend_ * std::sqrt(std::max(upper_squared - along * along, 0.0f));

    const quat line = limb_frame(direction_or(target, -up), side);
    return {line * swing(along, out) * upper_from_rest_, line * swing(distance - along, -out) * lower_from_rest_};
}

}  // namespace anim
