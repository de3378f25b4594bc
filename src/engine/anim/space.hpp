// The frame that all animation works in. Metres and radians; +Y is up, and a creature at rest faces -Z with +X on its
// right.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace anim {

using glm::quat;
using glm::vec2;
using glm::vec3;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float turn = 2 * pi;
inline constexpr float gravity = 9.81f;

inline constexpr vec3 up{0, 1, 0};
inline constexpr vec3 forward{0, 0, -1};
inline constexpr vec3 rightward{1, 0, 0};
inline constexpr quat unturned{1, 0, 0, 0};

struct Transform {
    quat rotation = unturned;
    vec3 position{0};

    vec3 operator*(vec3 point) const { return position + rotation * point; }
};

/// Positive lifts the toes, leans a spine back and swings a hanging limb forward.
inline quat pitch(float angle) {
    return {std::cos(angle / 2), std::sin(angle / 2), 0, 0};
}

/// Positive turns to the left.
inline quat yaw(float angle) {
    return {std::cos(angle / 2), 0, std::sin(angle / 2), 0};
}

/// Positive tips the top to the left and swings a hanging limb to the right.
inline quat roll(float angle) {
    return {std::cos(angle / 2), 0, 0, std::sin(angle / 2)};
}

/// Pitch, yaw and roll at once, as a rotation vector. It needs no trigonometry, and is within 1° up to a quarter turn.
inline quat tilt(vec3 angles) {
    const vec3 half = angles * 0.5f;
    const float squared = glm::dot(half, half);
    return glm::normalize(quat(1, half * (1 + squared * (1.0f / 3 + squared * (2.0f / 15)))));
}

/// The short way from one rotation to another. Its pace is uneven over large angles, which a blend does not show.
inline quat blend(quat from, quat to, float share) {
    return glm::normalize(from * (1 - share) + to * (glm::dot(from, to) < 0 ? -share : share));
}

inline vec3 level(vec3 vector) {
    return {vector.x, 0, vector.z};
}

/// `fallback` for a vector too short to have a direction.
inline vec3 direction_or(vec3 vector, vec3 fallback) {
    const float squared = glm::dot(vector, vector);
    return squared > 1e-12f ? vector / std::sqrt(squared) : fallback;
}

/// The smallest rotation that takes one unit vector to another.
inline quat arc(vec3 from, vec3 to) {
    const float closeness = 1 + glm::dot(from, to);
    if (closeness < 1e-6f) {
        return {0, direction_or(glm::cross(from, rightward), up)};
    }
    return glm::normalize(quat(closeness, glm::cross(from, to)));
}

/// Into -half .. half of `period`.
inline float wrap(float value, float period) {
    return value - period * std::floor(value / period + 0.5f);
}

}  // namespace anim
