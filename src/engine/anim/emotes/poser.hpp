// Builds a pose limb by limb, with the same signs for the left side as for the right. Angles are in radians, and
// rotations are (pitch, yaw, roll) as space.hpp defines them.
#pragma once

#include "engine/anim/rig/pose.hpp"

namespace anim {

/// Also the sign of X on that side.
enum class Side : std::int8_t { left = -1, right = 1 };

inline constexpr std::array both_sides{Side::left, Side::right};

constexpr float sign_of(Side side) {
    return static_cast<float>(side);
}

/// All zero hangs straight down.
struct ArmPose {
    float ahead = 0;
    float out = 0.12f;
    float inward = 0;  ///< About its own length, which turns a bent forearm across the body.
    float elbow = 0.15f;
    float wrist = 0;
};

ArmPose mix(const ArmPose& from, const ArmPose& to, float share);

struct LegPose {
    float ahead = 0;
    float out = 0;
    float knee = 0;
    float toes_up = 0;
};

class Poser {
public:
    Poser();

    /// `offset` is in hip heights.
    Poser& hips(vec3 turns, vec3 offset = vec3(0));
    Poser& back(vec3 turns);
    Poser& head(vec3 turns);
    Poser& jaw(float open);
    Poser& ears(float backward, float apart);
    Poser& tail(vec3 turns);
    Poser& arm(Side side, const ArmPose& arm);
    Poser& arms(const ArmPose& arm) { return this->arm(Side::left, arm).arm(Side::right, arm); }
    Poser& leg(Side side, const LegPose& leg);

    operator Pose() const { return pose_; }

private:
    Pose pose_;
};

/// -1..1, rising through 0 at time 0.
inline float sine(float seconds, float hertz) {
    return std::sin(turn * hertz * seconds);
}

/// 0..1, starting from 0.
inline float pulse(float seconds, float hertz) {
    return 0.5f - 0.5f * std::cos(turn * hertz * seconds);
}

/// Like `sine`, but it hurries between its ends and dwells on them, as a dancer hits a beat.
inline float snap(float seconds, float hertz) {
    return std::sin(pi / 2 * sine(seconds, hertz));
}

/// Eases from 0 to 1 between two times.
float eased(float seconds, float from, float until);

}  // namespace anim
