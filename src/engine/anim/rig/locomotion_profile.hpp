// The measurements of a rig that walking needs: its legs, and the size by which its gaits are scaled. Animals of
// different sizes move alike when lengths scale with hip height and times with its square root. Metres and seconds.
#pragma once

#include "engine/anim/rig/rig.hpp"
#include "engine/core/fixed_vector.hpp"

namespace anim {

struct Leg {
    int slot = 0;  ///< Its place in `Gait::footfalls`.
    std::array<Joint, 3> joints{};
    int hip = no_bone;  ///< The bones at the leg's three joints, then the two markers on its sole.
    int knee = no_bone;
    int ankle = no_bone;
    int heel = no_bone;
    int toe = no_bone;
    vec3 upper{0};    ///< Hip to knee at rest.
    vec3 lower{0};    ///< Knee to ankle at rest.
    float bend = 1;   ///< 1 where the knee points forward, -1 where it points back.
    float reach = 0;  ///< Just short of straight, where the knee would snap.
    vec3 home{0};     ///< The ground under the ankle at rest, in the creature's frame.
    float ankle_height = 0;
    float heel_back = 0;  ///< Along the sole from under the ankle.
    float toe_ahead = 0;
};

struct LocomotionProfile {
    core::FixedVector<Leg, max_legs> legs;  ///< Only those whose five bones are all there.
    float hip_height = 1;
    float unit_speed = 1;  ///< The speed at Froude number 1.
    float unit_time = 1;   ///< A hip height at that speed.

    explicit LocomotionProfile(const Rig& rig);
};

}  // namespace anim
