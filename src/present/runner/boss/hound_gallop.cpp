#include "present/runner/boss/hound_gallop.hpp"

#include <utility>

#include "present/art/rigs/rigs.hpp"
#include "present/runner/cast/treadmill.hpp"

namespace present {
namespace {

HoundPose hound_pose_of(const anim::Animator& animator) {
    const anim::Skeleton& skeleton = animator.rig().skeleton;
    const anim::quat straightened = anim::yaw(-HoundGallop::crab);
    HoundPose pose{.hips = straightened * animator.bones().front().position};
    for (int bone = 0; bone < skeleton.size(); ++bone) {
        const int parent = skeleton[bone].parent;
        const anim::quat frame =
            parent == anim::no_bone ? straightened : glm::inverse(animator.bones()[parent].rotation);
        pose.turns.push_back(frame * animator.bones()[bone].rotation);
    }
    return pose;
}

}  // namespace

anim::quat& HoundPose::operator[](anim::Joint joint) {
    return turns[art::hound_rig().skeleton.find(joint)];
}

Skinning HoundPose::skinning() const {
    const anim::Skeleton& skeleton = art::hound_rig().skeleton;
    std::array<anim::Transform, anim::max_bones> posed;
    Skinning skinning(skeleton.size());
    for (int bone = 0; bone < skeleton.size(); ++bone) {
        const int parent = skeleton[bone].parent;
        posed[bone] = parent == anim::no_bone ? anim::Transform{turns[bone], hips}
                                              : anim::Transform{posed[parent].rotation * turns[bone],
                                                                posed[parent] * skeleton[bone].offset};
        skinning[bone] = skinning_of(skeleton[bone], posed[bone]);
    }
    return skinning;
}

HoundGallop::HoundGallop() {
    constexpr float speed = 17;
    constexpr float step_seconds = 1.0f / 240;
    constexpr int settling_strides = 3;
    constexpr int most_steps = 2400;
    Treadmill treadmill(art::hound_rig());
    int touchdowns = 0;
    bool was_planted = true;
    for (int step = 0; step < most_steps && touchdowns <= settling_strides; ++step) {
        treadmill.update({.scrolled = static_cast<float>(step) * step_seconds * speed, .speed = speed, .yaw = crab}, {},
                         step_seconds);
        const bool planted = treadmill.animator().foot(0).planted;
        touchdowns += !std::exchange(was_planted, planted) && planted ? 1 : 0;
        if (touchdowns == settling_strides) {
            frames_.push_back(hound_pose_of(treadmill.animator()));
        }
    }
    stride_ = static_cast<float>(frames_.size()) * step_seconds * speed;
}

HoundPose HoundGallop::after(double distance) const {
    const double frame = glm::fract(distance / stride_) * static_cast<double>(frames_.size());
    const auto index = static_cast<std::size_t>(frame);
    const auto between = static_cast<float>(glm::fract(frame));
    const HoundPose& next = frames_[(index + 1) % frames_.size()];
    HoundPose pose = frames_[index % frames_.size()];
    pose.hips = glm::mix(pose.hips, next.hips, between);
    for (std::size_t bone = 0; bone < pose.turns.size(); ++bone) {
        pose.turns[bone] = anim::blend(pose.turns[bone], next.turns[bone], between);
    }
    return pose;
}

}  // namespace present
