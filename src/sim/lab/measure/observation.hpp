// One instant of a posed creature, as the lab sees it. Every point is read off the final skeleton, in world space and
// in metres. Only `stance`, `shortfall` and `in_move` rest on the animator's word.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <vector>

#include "engine/physics/character.hpp"

namespace lab {

using glm::vec3;

struct SeenLeg {
    vec3 hip{};
    vec3 knee{};
    vec3 ankle{};
    vec3 heel{};  ///< This and the next two are on the sole.
    vec3 under_ankle{};
    vec3 toe{};
    vec3 hinge{};        ///< The axis about which the knee flexes, by the right-hand rule, as its girdle carries it.
    vec3 girdle_down{};  ///< What is straight down, to the bone that the leg hangs from.
    bool stance = false;
    float shortfall = 0;  ///< From the posed ankle to where the animator wanted it.
};

/// A hand or a foot of a climber.
struct SeenHold {
    bool stance = false;
    vec3 point{};   ///< The paw's tip, or the ball of the foot.
    vec3 normal{};  ///< Only tells the meter which way to cast its ray.
    float shortfall = 0;
};

struct SeenJoint {
    vec3 position{};
    glm::quat bend{1, 0, 0, 0};  ///< Against its parent.
};

struct Observation {
    physics::CharacterState body;
    std::vector<SeenLeg> legs;
    std::vector<SeenJoint> joints;
    std::vector<SeenHold> holds;  ///< The feet and then the hands, while climbing.
    bool in_move = false;         ///< Some of the pose is a move's, and not the walk's.
};

}  // namespace lab
