#include "present/region/fight/hero_stances.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "present/common/hoppy_poses.hpp"
#include "sim/region/combat/tuning.hpp"

namespace present {
namespace {

/// The sword sweeps a plane that is level when `tilt` is zero and stands up on Hoppy's right as it grows. Its angles
/// are from straight ahead, positive to the left.
struct SwordSweep {
    float tilt;
    float from;
    float to;
};

/// A forehand, a backhand that crosses it, and a chop from over the ears.
constexpr std::array<SwordSweep, 3> sword_sweeps{{{0.38f, -2.1f, 1.45f}, {-0.34f, 1.75f, -1.9f}, {1.0f, -2.4f, 0.5f}}};

/// Falls to 0 as the sword is drawn back, then rises to 1. Most of it is over as the blow lands, since a hit-stop holds
/// that picture.
float sweep_share(int combo, float ticks) {
    const auto lands = static_cast<float>(region::fight::swings[combo].lands);
    const float drawing_back = 0.15f * (1 - anim::eased(ticks, 0, lands - 4));
    return drawing_back + anim::eased(ticks, lands - 4.5f, lands + (combo == region::fight::finisher ? 0.5f : 2));
}

/// Points a straight arm along `way`, whatever the trunk is doing.
void reach_along(anim::Pose& pose, anim::Side side, anim::vec3 way) {
    using anim::Joint;
    const bool left = side == anim::Side::left;
    const anim::quat chest = pose[Joint::hips] * pose[Joint::spine] * pose[Joint::chest];
    const anim::vec3 hanging = glm::normalize(anim::vec3(0.35f * anim::sign_of(side), -1, 0));
    pose[left ? Joint::upper_arm_l : Joint::upper_arm_r] =
        anim::arc(hanging, glm::conjugate(chest) * glm::normalize(way));
    pose[left ? Joint::forearm_l : Joint::forearm_r] = anim::unturned;
}

anim::Pose slashing_pose(int combo, float share) {
    const float twist = (combo == 0 ? 1.0f : -1.0f) * (2 * share - 1);
    const float lean = core::smoothstep(share);
    return anim::Poser()
        .hips({-0.25f * lean, 0.4f * twist + 0.15f, 0}, {-0.06f * twist, -0.1f - 0.12f * lean, -0.2f * lean})
        .back({-0.1f * lean, 0.65f * twist, 0.12f * twist})
        .head({0.25f * lean, -0.75f * twist - 0.1f, 0})
        .ears(0.35f, 0.15f)
        .arm(anim::Side::left, {.ahead = -0.6f * twist, .out = 0.9f, .elbow = 0.7f});
}

anim::Pose chopping_pose(float share, float leap) {
    const float down = core::smoothstep(share);
    anim::Poser poser;
    poser.hips({core::mix(0.25f, -0.5f, down), 0.3f * down - 0.2f, 0}, {0, 0.75f * leap - 0.34f * down, -0.25f * down})
        .back({core::mix(0.35f, -0.3f, down), 0.3f * down, 0})
        .head({core::mix(-0.3f, 0.5f, down), -0.3f * down, 0.2f * (1 - down)})
        .ears(0.5f - 0.8f * down, 0.3f)
        .arm(anim::Side::left, {.ahead = core::mix(0.9f, -0.9f, down), .out = 1, .elbow = 0.5f});
    return poser;
}

}  // namespace

anim::vec3 blade_in_swing(int combo, float ticks) {
    const SwordSweep& sweep = sword_sweeps[combo];
    const float angle = core::mix(sweep.from, sweep.to, sweep_share(combo, ticks));
    return anim::roll(sweep.tilt) * anim::yaw(angle) * anim::forward;
}

HeroStance stance_on_guard(float drawn) {
    const anim::Pose pose = anim::Poser()
                                .arm(anim::Side::right, {.ahead = 0.25f, .out = 0.55f, .elbow = 0.8f})
                                .arm(anim::Side::left, {.ahead = 0.3f, .out = 0.45f, .elbow = 0.9f});
    return {{pose, anim::left_arm | anim::right_arm, 0.8f * drawn}};
}

HeroStance stance_in_swing(int combo, float ticks) {
    const float share = sweep_share(combo, ticks);
    const auto lands = static_cast<float>(region::fight::swings[combo].lands);
    const float leap = std::sin(anim::pi * core::ramp(ticks, 1.0f, lands));
    const bool chop = combo == region::fight::finisher;
    HeroStance stance{{chop ? chopping_pose(share, leap) : slashing_pose(combo, share), anim::all_but_legs, 1}};
    stance.blade = blade_in_swing(combo, ticks);
    // The arm keeps to the right of the blade and below it, or it would go through the head.
    reach_along(stance.overlay.pose, anim::Side::right, stance.blade + anim::vec3(chop ? 0.5f : 0.2f, -0.1f, -0.25f));
    return stance;
}

HeroStance stance_in_block(float jolt) {
    anim::Pose pose = anim::Poser()
                          .hips({0.3f * jolt - 0.15f, -0.4f, 0}, {0, -0.24f, 0.2f * jolt})
                          .back({0.2f * jolt, -0.45f, 0})
                          .head({-0.12f, 0.7f, 0})
                          .ears(0.75f, 0.35f)
                          .arm(anim::Side::right, {.ahead = -0.4f, .out = 0.8f, .elbow = 0.8f});
    reach_along(pose, anim::Side::left, {0, 0.15f + 0.3f * jolt, -1});
    return {.overlay = {pose, anim::all_but_legs, 1},
            .blade = {0.62f, 0.72f, -0.3f},
            .lid = glm::normalize(anim::vec3(-0.1f, 0.2f + 0.4f * jolt, -1))};
}

HeroStance stance_in_reel(float ticks) {
    const float thrown = 1 - 0.5f * anim::eased(ticks, 6, region::fight::reeling);
    const anim::Pose pose = anim::Poser()
                                .hips({0.4f * thrown, 0.2f, 0}, {0, -0.15f, 0.15f})
                                .back({0.35f * thrown, 0, 0.15f})
                                .head({0.2f * thrown, 0, -0.2f})
                                .ears(-0.5f, 0.7f)
                                .arms({.ahead = 0.7f, .out = 1.3f, .elbow = 0.4f});
    return {.overlay = {pose, anim::all_but_legs, 1}, .blade = {0.7f, 0.7f, 0.14f}};
}

HeroStance stance_with_guard_broken(float ticks) {
    const float sway = std::sin(0.16f * ticks);
    const float flung = 1 - anim::eased(ticks, 12, 40);
    const anim::Pose pose = anim::Poser()
                                .hips({0.3f * flung - 0.1f, 0, 0.1f * sway}, {0.05f * sway, -0.2f, 0.1f})
                                .back({0.45f * flung - 0.15f, 0, 0.15f * sway})
                                .head({-0.2f, 0.3f * sway, -0.3f * sway})
                                .ears(-0.3f, 0.9f)
                                .arm(anim::Side::left, {.ahead = -0.4f, .out = 0.6f + 1.7f * flung, .elbow = 0.3f})
                                .arm(anim::Side::right, {.ahead = -0.2f, .out = 0.7f, .elbow = 0.2f});
    return {.overlay = {pose, anim::all_but_legs, 1}, .blade = {0.6f, -0.64f, -0.48f}, .lid = {-0.8f, 0.6f, 0}};
}

HeroStance stance_in_meal(float ticks) {
    const float chew = std::sin(0.42f * ticks);
    const anim::Pose pose = anim::Poser()
                                .back({-0.15f, 0, 0})
                                .head({-0.15f + 0.12f * chew, 0, 0})
                                .ears(0.12f * chew, 0.25f)
                                .arms({.ahead = 1.1f, .out = 0.15f, .inward = 0.7f, .elbow = 1.5f + 0.15f * chew});
    return {.overlay = {pose, anim::all_but_legs, 1}, .blade = {0.96f, 0.28f, 0}};
}

HeroStance stance_in_fall(float ticks) {
    return {
        .overlay = floored(ticks * region::fight::tick, 1), .blade = {0.96f, -0.1f, -0.26f}, .lid = {-0.7f, 0.7f, 0}};
}

}  // namespace present
