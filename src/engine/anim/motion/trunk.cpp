#include "engine/anim/motion/trunk.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace anim {
namespace {

constexpr float crouch_depth = 0.3f;  // In hip heights.
constexpr float brace_depth = 0.08f;
constexpr float most_lean = 0.42f;
constexpr vec2 widest_gaze{0.6f, 1.2f};

/// The trunk's pose while it is being summed, as rotation vectors, which are small enough here to add.
struct Posture {
    vec3 offset{0};
    vec3 hips{0};
    vec3 back{0};       ///< Shared by the spine and the chest.
    vec3 head{0};       ///< Against the creature's facing, not its chest, which keeps the head steady.
    vec2 arm_swing{0};  ///< Left and right.
    float arm_spread = 0.1f;
    float elbow = 0;
    vec3 tail{0};
};

vec2 around(float turns) {
    return {std::cos(turn * turns), std::sin(turn * turns)};
}

void add_stride(const GaitEngine& engine, float weight, Posture& posture) {
    const Gait& gait = engine.gait();
    const TrunkMotion& trunk = gait.trunk;
    const float from_mid_stance = engine.phase() - gait.duty / 2;
    const vec2 once = around(from_mid_stance) * weight;
    const vec2 twice{once.x * once.x - once.y * once.y, 2 * once.x * once.y};

    posture.offset.x -= trunk.sway * once.x;
    posture.offset.y += glm::dot(trunk.bob, twice) - trunk.sink * weight;
    if (trunk.leap > 0) {
        // Parabolic in flight and rounded where it bounces.
        constexpr float rounding = 0.02f;
        const float arc = std::sin(pi * (engine.phase() - trunk.leap_from));
        posture.offset.y += trunk.leap * weight * (std::sqrt(arc * arc + rounding) - std::sqrt(rounding));
    }
    const float hip_turn = trunk.hip_turn * once.y;
    posture.hips += vec3(glm::dot(trunk.rock, once) - trunk.lean * 0.6f, hip_turn, -trunk.sway * once.x);
    posture.back += vec3(glm::dot(trunk.flex, once) - trunk.lean * 0.4f, -2.2f * hip_turn, 1.4f * trunk.sway * once.x);
    // Each arm swings against the leg on its own side.
    const float right_arm_wave = weight * std::sin(turn * (from_mid_stance - gait.footfalls[1]));
    posture.arm_swing += trunk.arm_swing * vec2(once.y, right_arm_wave) - 0.2f * trunk.elbow + 0.03f;
    posture.elbow += trunk.elbow;
    posture.tail += vec3(-2 * glm::dot(trunk.flex, once), 2 * hip_turn, 0);
}

void add_momentum(const TrunkInput& input, Posture& posture) {
    const Momentum& momentum = input.momentum;
    const vec3 push = glm::conjugate(input.facing) * momentum.acceleration / gravity;
    const vec3 lean = most_lean * vec3(push.z, 0, -push.x) / std::sqrt(1 + glm::dot(push, push));
    const float hunch = momentum.crouch * crouch_depth + momentum.squash;
    // The knees give to take a start or a stop.
    const float brace = brace_depth * glm::length(lean) / most_lean * (1 - momentum.airborne);
    posture.offset.y -= hunch + brace;
    if (input.rig.four_legged) {
        posture.hips += lean * vec3(0.2f, 0, 0.6f);
        posture.hips.x += 0.2f * momentum.soaring;
        return;
    }
    // The seat goes back as the chest comes forward, which keeps the weight over the feet.
    posture.offset.z += 0.35f * hunch;
    posture.hips += lean * 0.6f + vec3(-1.1f * hunch, momentum.twist, 0);
    posture.back += lean * 0.4f + vec3(-0.7f * hunch, -0.8f * momentum.twist, 0);
    posture.head.z += lean.z * 0.4f;
    // In a running leap the arms are split against the legs. Otherwise they are flung up with the take-off.
    const float split = input.engine.vigour() * input.engine.gait().alternation();
    const float fling = (0.3f + 0.6f * momentum.soaring) * (1 - 0.7f * split);
    posture.arm_swing += 1.6f * hunch + momentum.airborne * (fling + split * vec2(-0.75f, 0.75f));
    posture.elbow += hunch * std::max(2 - 1.5f * posture.elbow, 0.0f);
    // Arms fly out as the body falls.
    posture.arm_spread += 0.6f * momentum.airborne - 0.35f * momentum.soaring;
}

/// `age` is in the profile's unit of time, so a small creature breathes faster.
void add_idle_life(double age, float weight, Posture& posture) {
    const auto wave = [&](double period) { return weight * static_cast<float>(std::sin(turn * age / period)); };
    const float breath = wave(12);
    const float weight_shift = wave(29);
    posture.offset += vec3(0.018f * weight_shift, 0.003f * breath, 0);
    posture.hips.z += 0.025f * weight_shift;
    posture.back += vec3(0.03f * breath, 0, -0.045f * weight_shift);
    posture.arm_spread += 0.02f * breath;
    posture.tail.y += 0.25f * wave(5) * weight_shift;
}

void pose_arms(const Posture& posture, Pose& pose) {
    // An elbow bends further as its arm comes forward.
    const vec2 elbows = posture.elbow + 0.35f * glm::max(posture.arm_swing, 0.0f);
    pose[Joint::upper_arm_l] = tilt({posture.arm_swing.x, 0, -posture.arm_spread});
    pose[Joint::upper_arm_r] = tilt({posture.arm_swing.y, 0, posture.arm_spread});
    pose[Joint::forearm_l] = tilt({elbows.x, 0, 0});
    pose[Joint::forearm_r] = tilt({elbows.y, 0, 0});
}

}  // namespace

Pose Trunk::pose(const TrunkInput& input) {
    age_ += input.dt / input.profile.unit_time;
    const float idleness = 1 - input.engine.vigour();
    Posture posture;
    add_stride(input.engine, 1 - input.momentum.airborne, posture);
    add_momentum(input, posture);
    if (idleness > 0) {
        add_idle_life(age_, idleness, posture);
    }
    follow_gaze(input, idleness);
    posture.head += vec3(gaze_, 0);

    Pose pose;
    if (input.rig.four_legged) {
        follow_slope(input);
        posture.hips.x += slope_ - posture.back.x * 0.6f;
        // A long body pitches about its middle, not about the hips at one end.
        posture.offset.y -=
            (posture.hips.x + posture.back.x * 0.6f) * input.rig.skeleton[0].rest.z / input.profile.hip_height;
    } else {
        posture.back.y += gaze_.y * 0.25f;
        pose_arms(posture, pose);
    }
    pose.root_offset = posture.offset;
    pose[Joint::hips] = tilt(posture.hips);
    pose[Joint::spine] = tilt(posture.back * 0.5f);
    pose[Joint::chest] = pose[Joint::spine];
    pose[Joint::neck] = tilt((posture.head - (posture.hips + posture.back) * 0.85f) * 0.5f);
    pose[Joint::head] = pose[Joint::neck];
    pose[Joint::tail] = tilt(posture.tail);
    return pose;
}

void Trunk::follow_slope(const TrunkInput& input) {
    const float half_length = input.rig.skeleton[0].rest.z;
    const float range = input.profile.hip_height;
    const vec3 above = input.momentum.base + up * range;
    const vec3 ahead = input.facing * forward * half_length;
    const auto front = input.probe(above + ahead, 2 * range);
    const auto rear = input.probe(above - ahead, 2 * range);
    const float slope =
        front && rear && half_length > 0 ? std::atan2(front->height - rear->height, 2 * half_length) : 0;
    slope_ = core::damp(slope_, slope, 0.25f * input.profile.unit_time, input.dt);
}

void Trunk::follow_gaze(const TrunkInput& input, float idleness) {
    vec2 wanted{0};
    if (input.gaze) {
        const vec3 local = glm::conjugate(input.facing) * *input.gaze;
        wanted = {std::atan2(local.y, glm::length(level(local))), std::atan2(-local.x, -local.z)};
        // What is right behind is let go, or the head would whip from shoulder to shoulder.
        wanted = glm::clamp(wanted, -widest_gaze, widest_gaze) * (1 - core::ramp(std::abs(wanted.y), 2.2f, 2.9f));
    } else if (idleness > 0) {
        // Mostly ahead, with a glance to one side now and then.
        const auto drift = static_cast<float>(std::sin(age_ * 0.17) * std::sin(age_ * 0.063));
        wanted.y = idleness * std::copysign(0.55f * core::ramp(std::abs(drift), 0.45f, 0.55f), drift);
    }
    gaze_ = core::damp(gaze_, wanted, 0.3f * input.profile.unit_time, input.dt);
}

}  // namespace anim
