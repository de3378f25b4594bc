// A pose as rotations of standard joints, and the layers that are stacked on it. It names no creature, so one emote
// fits them all; a joint that a skeleton lacks is simply not driven.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/anim/space.hpp"

namespace anim {

// clang-format off
/// On four legs, the arms are the forelegs.
enum class Joint : std::uint8_t {
    hips, spine, chest, neck, head, jaw, ear_l, ear_r, tail,
    upper_arm_l, forearm_l, hand_l, upper_arm_r, forearm_r, hand_r,
    thigh_l, shin_l, foot_l, thigh_r, shin_r, foot_r,
};

/// The bone that each joint drives.
inline constexpr auto joint_bones = std::to_array<std::string_view>({
    "Hips", "Spine", "Chest", "Neck", "Head", "Jaw", "EarL", "EarR", "Tail",
    "UpperArmL", "ForearmL", "HandL", "UpperArmR", "ForearmR", "HandR",
    "ThighL", "ShinL", "FootL", "ThighR", "ShinR", "FootR",
});
// clang-format on

inline constexpr int joint_count = joint_bones.size();

using JointMask = std::uint32_t;

constexpr JointMask mask_of(Joint joint) {
    return JointMask{1} << static_cast<unsigned>(joint);
}

/// `first`, `last` and the joints that are listed between them.
constexpr JointMask mask_of(Joint first, Joint last) {
    return 2 * mask_of(last) - mask_of(first);
}

inline constexpr JointMask left_arm = mask_of(Joint::upper_arm_l, Joint::hand_l);
inline constexpr JointMask right_arm = mask_of(Joint::upper_arm_r, Joint::hand_r);
inline constexpr JointMask both_arms = left_arm | right_arm;
inline constexpr JointMask left_leg = mask_of(Joint::thigh_l, Joint::foot_l);
inline constexpr JointMask right_leg = mask_of(Joint::thigh_r, Joint::foot_r);
inline constexpr JointMask all_limbs = both_arms | left_leg | right_leg;
inline constexpr JointMask head_and_neck = mask_of(Joint::neck, Joint::ear_r);
inline constexpr JointMask upper_body = mask_of(Joint::spine, Joint::hand_r);
inline constexpr JointMask all_but_legs = mask_of(Joint::hips, Joint::hand_r);
inline constexpr JointMask whole_body = mask_of(Joint::hips, Joint::foot_r);

class Pose {
public:
    Pose() { rotations_.fill(unturned); }

    /// From the rest pose, in the frame of the joint's parent.
    quat& operator[](Joint joint) { return rotations_[static_cast<int>(joint)]; }
    const quat& operator[](Joint joint) const { return rotations_[static_cast<int>(joint)]; }

    /// Of the hips from where they rest, in the creature's frame and in hip heights.
    vec3 root_offset{0};

private:
    std::array<quat, joint_count> rotations_;
};

/// A pose laid over the locomotion. The feet stay locked while the hips move, unless the mask takes in a leg's top
/// joint: then that leg leaves the ground and follows the overlay.
struct Overlay {
    Pose pose;
    JointMask mask = 0;  ///< The root offset goes with the hips.
    float weight = 0;    ///< 0..1
    bool adds = false;   ///< It turns the joints further, so the gait and the gaze still show through.
};

/// Blends `pose` toward the overlay, in those of its joints that are also in `only`.
void apply(const Overlay& overlay, Pose& pose, JointMask only = whole_body);

}  // namespace anim
