// One way of moving, as a few dozen biomechanical numbers, and the curves that they shape. Gaits blend by speed, so
// there is no threshold at which a walk pops into a run. Lengths are in hip heights and angles in radians.
#pragma once

#include <array>
#include <span>

#include "engine/anim/space.hpp"

namespace anim {

inline constexpr int max_legs = 4;

/// The foot on the ground is a rigid lever: it rocks down on its heel, lies flat, then rocks up on its toe.
struct Rocker {
    float strike = 0;       ///< Toes up at touchdown; negative lands on the toe.
    float flat_at = 0.15f;  ///< Shares of the stance.
    float heel_off = 0.5f;
    float push = 0;  ///< Heel up at lift-off.

    /// The foot's pitch at `share` of the stance.
    float pitch_at(float share) const;
};

/// The foot in the air, as pulls on a curve from lift-off to touchdown.
struct Swing {
    float follow_through = 0;  ///< How far the foot carries on backward as it leaves.
    float paw_back = 0;        ///< How far it overshoots, so as to be moving backward as it lands.
    vec3 lift{0};              ///< Upward, early, midway and late.
    vec2 pitch{0};             ///< Early and late.

    /// How far the foot is ahead of the straight way between its ends, and how far above it.
    vec2 detour_at(float share) const;
    /// How far the foot is pitched beyond the even turn between its ends.
    float flick_at(float share) const;
};

/// How the hips, spine and arms move in a gait.
/// Each vec2 is a wave: its height as the left hind foot passes mid-stance, and its height a quarter of a wave later.
struct TrunkMotion {
    float sink = 0;       ///< Of the hips, below where they rest.
    vec2 bob{0};          ///< Of the hips, twice a stride.
    float leap = 0;       ///< Height of the arc flown once a stride, in a bound or a gallop.
    float leap_from = 0;  ///< The share of the stride at which that arc is lowest.
    float sway = 0;       ///< Of the hips toward the standing foot.
    float hip_turn = 0;   ///< Of the hips with the swinging leg. The chest turns the other way.
    float lean = 0;       ///< Forward.
    vec2 rock{0};         ///< Pitch of the whole body, once a stride.
    vec2 flex{0};         ///< Of the spine, once a stride: positive stretches, negative gathers.
    float arm_swing = 0;
    float elbow = 0.15f;
};

struct Gait {
    float speed = 0;      ///< As the square root of the Froude number: v / sqrt(g h).
    float stride = 0.6f;  ///< From one touchdown of a foot to its next.
    float duty = 0.7f;    ///< The share of a stride that each foot is down.
    float lead = 0.5f;    ///< The share of a stance for which the foot is ahead of its hip.
    float width = 1;      ///< Of the track, against how the creature stands.
    /// When each foot lands, as a share of the stride: left hind, right hind, left fore, right fore.
    std::array<float, max_legs> footfalls{0, 0.5f, 0.25f, 0.75f};
    Rocker rocker;
    Swing swing;
    TrunkMotion trunk;

    /// 1 where the hind legs take turns, and 0 where they move together.
    float alternation() const { return 2 * std::abs(wrap(footfalls[1] - footfalls[0], 1)); }
};

/// Between the two gaits around `speed`. Past the last, the stride grows and the stride rate stays.
Gait gait_at(std::span<const Gait> gaits, float speed);

}  // namespace anim
