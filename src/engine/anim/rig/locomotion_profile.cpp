#include "engine/anim/rig/locomotion_profile.hpp"

#include <algorithm>

namespace anim {
namespace {

constexpr float longest_reach = 0.9985f;  // Leaves about 6 degrees of bend.
constexpr float least_hip_height = 0.01f;

struct LegNames {
    std::array<Joint, 3> joints;
    std::string_view heel;
    std::string_view toe;
};

constexpr std::array<LegNames, max_legs> leg_names{{
    {{Joint::thigh_l, Joint::shin_l, Joint::foot_l}, "HeelL", "ToeL"},
    {{Joint::thigh_r, Joint::shin_r, Joint::foot_r}, "HeelR", "ToeR"},
    {{Joint::upper_arm_l, Joint::forearm_l, Joint::hand_l}, "PalmL", "FingerL"},
    {{Joint::upper_arm_r, Joint::forearm_r, Joint::hand_r}, "PalmR", "FingerR"},
}};

std::optional<Leg> measure_leg(const Skeleton& skeleton, int slot) {
    const LegNames& names = leg_names[slot];
    Leg leg{slot,
            names.joints,
            skeleton.find(names.joints[0]),
            skeleton.find(names.joints[1]),
            skeleton.find(names.joints[2]),
            skeleton.find(names.heel),
            skeleton.find(names.toe)};
    if (std::min({leg.hip, leg.knee, leg.ankle, leg.heel, leg.toe}) == no_bone || skeleton[leg.hip].parent == no_bone) {
        return std::nullopt;
    }
    const vec3 ankle = skeleton[leg.ankle].rest;
    leg.upper = skeleton[leg.knee].offset;
    leg.lower = skeleton[leg.ankle].offset;
    leg.reach = longest_reach * (glm::length(leg.upper) + glm::length(leg.lower));
    leg.bend = glm::cross(leg.upper, leg.lower).x > 1e-4f * leg.reach * leg.reach ? -1 : 1;
    leg.home = level(ankle);
    leg.ankle_height = ankle.y - skeleton[leg.heel].rest.y;
    leg.heel_back = skeleton[leg.heel].rest.z - ankle.z;
    leg.toe_ahead = ankle.z - skeleton[leg.toe].rest.z;
    return leg;
}

}  // namespace

LocomotionProfile::LocomotionProfile(const Rig& rig) {
    const Skeleton& skeleton = rig.skeleton;
    for (int slot = 0; slot < (rig.four_legged ? 4 : 2); ++slot) {
        if (const auto leg = measure_leg(skeleton, slot)) {
            legs.push_back(*leg);
        }
    }
    if (skeleton.size() > 0) {
        hip_height = std::max(skeleton[legs.empty() ? 0 : legs.front().hip].rest.y, least_hip_height);
    }
    unit_speed = std::sqrt(gravity * hip_height);
    unit_time = hip_height / unit_speed;
}

}  // namespace anim
