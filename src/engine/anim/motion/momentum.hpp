// Smooths the body's motion for the animator, so that a controller's stair-steps and instant swerves become something
// that legs and a spine can follow. World space; metres, seconds and radians.
#pragma once

#include "engine/anim/body.hpp"
#include "engine/anim/rig/locomotion_profile.hpp"

namespace anim {

struct Momentum {
    vec3 base{0};      ///< The body's position, gliding over steps.
    vec3 velocity{0};  ///< Of `base`.
    vec3 smooth_velocity{0};
    vec3 acceleration{0};  ///< Level.
    float distance = 0;    ///< Covered on the level in the last update.
    float crouch = 0;
    float twist = 0;      ///< Of the hips toward the way of travel, which keeps legs from crossing in a strafe.
    float airborne = 0;   ///< Eases between 0 and 1.
    float soaring = 0;    ///< Eases toward 1 while rising fast through the air, and -1 while falling fast.
    float squash = 0;     ///< From landing: how far the hips are pressed down, in hip heights.
    bool landed = false;  ///< In the last update.

    explicit Momentum(const BodyState& body = {});

    /// `dt` must be positive.
    void follow(const BodyState& body, const LocomotionProfile& profile, bool twists, float dt);
    void shift(vec3 offset);

private:
    void follow_height(const BodyState& body, const LocomotionProfile& profile, float dt);
    void absorb_landing(const LocomotionProfile& profile, float dt);

    BodyState last_;
    float squash_rate_ = 0;
};

}  // namespace anim
