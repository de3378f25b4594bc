// The pose for each way of getting about but walking, and the shapes that long ears take in them. They are functions
// of a few smoothed numbers, which MoveAnimator keeps. Seconds and radians; offsets are in hip heights.
#pragma once

#include <array>

#include "engine/anim/emotes/poser.hpp"
#include "engine/anim/moves/move_state.hpp"

namespace anim {

/// By about `most` at the most, and exactly `to` once that is in reach.
quat turned_toward(quat from, quat to, float most);

struct MoveRhythm {
    float time = 0;
    float stroke = 0;  ///< 0..1 through a swimmer's stroke, which turns with distance.
    float pace = 0;    ///< 0 at rest, and 1 from a steady swim up.
    float rush = 0;    ///< 0 in a drift, and 1 from a steady glide up.
    float bank = 0;    ///< Into a turn, positive to the left.
    float dive = 0;    ///< 0..1, as are the next two.
    float lift = 0;
    float flare = 0;  ///< About to land.
    // On a face.
    quat face = unturned;  ///< Its frame, against the creature's facing.
    vec3 heading{0};       ///< As Climber gives these.
    float sway = 0;
};

/// `progress` is the seconds that the motion has lasted, over MoveState's `duration`.
Pose pose_of(Motion motion, const MoveRhythm& rhythm, float progress);

/// Every number is zero for an ear at rest, so that shapes are blended by weighting and adding them.
struct EarShape {
    static constexpr int links = 3;

    std::array<float, links> spread{};  ///< Of each link from upright, outward.
    std::array<float, links> sweep{};   ///< Backward, once spread.
    float twist = 0;                    ///< A quarter turn lays a spread ear flat.
    float attack = 0;                   ///< Of the leading edge, upward.
    vec3 growth{0};                     ///< Added to its size: across, along and through.

    void add(const EarShape& other, float weight);
    /// In the creature's frame.
    quat rotation(Side side, int link) const;
};

EarShape ears_as_wings(Side side, const MoveRhythm& rhythm);
EarShape ears_afloat(Side side, const MoveRhythm& rhythm);

}  // namespace anim
