// Inverse kinematics for a limb of two bones and a hinge, by the law of cosines. Everything is in the frame of the
// limb's parent, with the hip at the origin. It is exact for a target in reach, and otherwise points at it from as near
// as it can.
#pragma once

#include "engine/anim/space.hpp"

namespace anim {

/// Each from the rest pose, in the parent's frame.
struct LimbRotations {
    quat upper = unturned;
    quat lower = unturned;
};

class TwoBoneIk {
public:
    TwoBoneIk() = default;

    /// The bones at rest: hip to knee, and knee to ankle. `bend` is 1 for a knee that points forward, -1 for back.
    TwoBoneIk(vec3 upper, vec3 lower, float bend);

    /// `side` is the unit vector that the hinge should lie along, +X at rest. Giving the hinge and not the way that
    /// the knee points keeps the answer steady when the limb swings up level. No input gives NaN.
    LimbRotations solve(vec3 target, vec3 side) const;

private:
    float upper_length_ = 0;
    float lower_length_ = 0;
    float bend_ = 1;
    quat upper_from_rest_ = unturned;
    quat lower_from_rest_ = unturned;
};

}  // namespace anim
