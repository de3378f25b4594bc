// The camera's moves for a boss's entrance and defeat, as pure functions of progress (0..1). Metres and degrees.
#pragma once

#include "present/runner/camera/shots.hpp"
#include "sim/runner/rulebook/look.hpp"

namespace present {

/// The progress by which a boss has landed its pose and its title slams in, and at which the camera lets go of it.
struct PoseHold {
    float from;
    float until;
};

constexpr PoseHold pose_hold(runner::CinematicMode mode) {
    return mode == runner::CinematicMode::intro_full ? PoseHold{0.40f, 0.66f} : PoseHold{0.28f, 0.88f};
}

/// About the floor beneath the boss.
CameraShot boss_shot(float progress, runner::CinematicMode mode, const runner::Look& look);

}  // namespace present
