#include "engine/anim/emotes/poser.hpp"

#include "engine/core/blend.hpp"

namespace anim {
namespace {

quat turned_by(vec3 turns) {
    return yaw(turns.y) * pitch(turns.x) * roll(turns.z);
}

}  // namespace

ArmPose mix(const ArmPose& from, const ArmPose& to, float share) {
    const auto mixed = [&](float ArmPose::* angle) { return core::mix(from.*angle, to.*angle, share); };
    return {mixed(&ArmPose::ahead), mixed(&ArmPose::out), mixed(&ArmPose::inward), mixed(&ArmPose::elbow),
            mixed(&ArmPose::wrist)};
}

float eased(float seconds, float from, float until) {
    return core::smoothstep(core::ramp(seconds, from, until));
}

Poser::Poser() {
    arms({});
}

Poser& Poser::hips(vec3 turns, vec3 offset) {
    pose_[Joint::hips] = turned_by(turns);
    pose_.root_offset = offset;
    return *this;
}

Poser& Poser::back(vec3 turns) {
    pose_[Joint::spine] = turned_by(turns / 2.0f);
    pose_[Joint::chest] = pose_[Joint::spine];
    return *this;
}

Poser& Poser::head(vec3 turns) {
    pose_[Joint::neck] = turned_by(turns * 0.4f);
    pose_[Joint::head] = turned_by(turns * 0.6f);
    return *this;
}

Poser& Poser::jaw(float open) {
    pose_[Joint::jaw] = pitch(-open);
    return *this;
}

Poser& Poser::ears(float backward, float apart) {
    pose_[Joint::ear_l] = turned_by({backward, 0, apart});
    pose_[Joint::ear_r] = turned_by({backward, 0, -apart});
    return *this;
}

Poser& Poser::tail(vec3 turns) {
    pose_[Joint::tail] = turned_by(turns);
    return *this;
}

Poser& Poser::arm(Side side, const ArmPose& arm) {
    const bool left = side == Side::left;
    const float sign = sign_of(side);
    pose_[left ? Joint::upper_arm_l : Joint::upper_arm_r] =
        pitch(arm.ahead) * roll(sign * arm.out) * yaw(sign * arm.inward);
    pose_[left ? Joint::forearm_l : Joint::forearm_r] = pitch(arm.elbow);
    pose_[left ? Joint::hand_l : Joint::hand_r] = pitch(arm.wrist);
    return *this;
}

Poser& Poser::leg(Side side, const LegPose& leg) {
    const bool left = side == Side::left;
    pose_[left ? Joint::thigh_l : Joint::thigh_r] = pitch(leg.ahead) * roll(sign_of(side) * leg.out);
    pose_[left ? Joint::shin_l : Joint::shin_r] = pitch(-leg.knee);
    pose_[left ? Joint::foot_l : Joint::foot_r] = pitch(leg.toes_up);
    return *this;
}

}  // namespace anim
