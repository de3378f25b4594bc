// The animator's input: a creature's position, velocity and facing. Whoever moves the creature fills it in, and
// animation never changes it. World space; metres, seconds and radians.
#pragma once

#include "engine/anim/space.hpp"

namespace anim {

struct BodyState {
    vec3 position{0};  ///< On the ground under the creature, or under its feet in the air.
    vec3 velocity{0};
    float yaw = 0;  ///< 0 faces -Z, and positive turns left.
    bool grounded = true;
    float crouch = 0;  ///< 0..1
};

}  // namespace anim
