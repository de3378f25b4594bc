// Emotes and dances, each a function of time on the standard joints, so that any creature can do any of them. None
// drives the legs: the feet stay locked, and the knees bend as the hips move. Seconds.
#pragma once

#include <span>

#include "engine/anim/rig/pose.hpp"

namespace anim {

struct Emote {
    std::string_view name;
    Pose (*pose_at)(float seconds);
    JointMask mask;  ///< One that leaves out the hips can play over a walk.
    float seconds;
    bool loops = false;  ///< It ends as it began, and plays until it is stopped.
};

/// The gestures, then the dances.
std::span<const Emote> emotes();

/// Null if there is none of that name.
const Emote* find_emote(std::string_view name);
/// Throws std::invalid_argument if there is none of that name.
const Emote& emote_named(std::string_view name);

}  // namespace anim
