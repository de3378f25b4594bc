// Where a foot can stand: a place at which its heel and its toe both touch the real ground. World space, metres.
#pragma once

#include "engine/anim/feet/ground.hpp"
#include "engine/anim/rig/locomotion_profile.hpp"

namespace anim {

struct Foothold {
    Transform sole;  ///< Of the flat foot; its position is on the ground under the ankle.
    float facing = 0;

    /// The ankle when the foot is rocked on its heel (positive) or its toe (negative). That point does not move.
    Transform ankle(const Leg& leg, float rocked) const;
};

/// A foothold as near to `spot` as may be, looking `range` above and below it. One that would straddle a step's edge
/// moves onto the nearer tread. One that would be over a drop or up a wall is drawn in toward `refuge`, where the body
/// will be standing. With no ground at all, it is level at `spot`.
Foothold find_foothold(const Leg& leg, vec3 spot, vec3 refuge, float facing, float range, const GroundProbe& probe);

}  // namespace anim
