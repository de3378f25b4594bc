// How a creature is getting about, for MoveAnimator. Whoever moves the creature fills it in beside the BodyState.
// World space; metres and seconds.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/anim/space.hpp"

namespace anim {

/// `popping_out` is never asked for: the animator plays it after a burrow.
enum class Motion : std::uint8_t {
    walking,
    gliding,
    swimming,
    floundering,
    climbing,
    mantling,
    burrowing,
    popping_out,
    sitting,
    surfing,
};
inline constexpr int motion_count = static_cast<int>(Motion::surfing) + 1;

struct MoveState {
    Motion motion = Motion::walking;
    float duration = 1;    ///< Of a mantle, or of the dive that begins a burrow.
    vec3 face{0, 0, 1};    ///< The unit normal of what is being climbed.
    float face_gap = 0;    ///< From that face to the hips.
    float clearance = 10;  ///< From a glider's feet down to whatever it would land on.
    /// Ears, scarves and tails come round to a sudden change of wind. The Animator alone lets them snap to it.
    bool eases_chains = false;
};

struct FaceHit {
    vec3 point{0};
    vec3 normal{0, 0, 1};
};

/// The first surface on the way from one point to another.
using FaceProbe = std::function<std::optional<FaceHit>(vec3 from, vec3 to)>;

}  // namespace anim
