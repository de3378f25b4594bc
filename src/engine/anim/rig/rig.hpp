// Everything that the animator needs to know about a kind of creature. It is plain data, made once and shared by every
// creature of the kind, and it must outlive their animators.
#pragma once

#include "engine/anim/gait/gait.hpp"
#include "engine/anim/rig/skeleton.hpp"

namespace anim {

/// An ear, a tail or a scarf: the bone `root` and its line of first children, each trailing behind the one before.
/// The last bone of the line only marks the tip.
struct ChainSpec {
    std::string root;
    float frequency = 3;   ///< Hz. Higher is stiffer.
    float damping = 0.4f;  ///< Above 0, up to 1 for no ringing.
    float limit = 0.6f;    ///< The most that each bone bends, in radians; under a quarter turn.
    float inertia = 0.5f;  ///< How much of a jolt it feels, 0..1.
    float wind = 0.3f;     ///< Radians that each bone is blown back at great speed.
    float droop = 0;       ///< Radians that each bone is pulled toward the ground.
    float flutter = 0;     ///< Radians of flapping at great speed.
};

/// A leg is Thigh, Shin and Foot with L or R after each name, and two markers under the foot at y = 0: Heel, and Toe at
/// the ball of the foot. A foreleg is UpperArm, Forearm and Hand, with the markers Palm and Finger. The middle joint
/// bends the way that it is bent at rest, or forward if the limb is straight.
struct Rig {
    Skeleton skeleton;
    std::vector<Gait> gaits;  ///< In rising order of speed, the first being for standing.
    std::vector<ChainSpec> chains;
    bool four_legged = false;
};

}  // namespace anim
