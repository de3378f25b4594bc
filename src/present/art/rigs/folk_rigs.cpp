#include "present/art/rigs/folk_rigs.hpp"

#include "engine/anim/gait/presets.hpp"

namespace art {
namespace {

using anim::vec3;

anim::Skeleton backbone(vec3 hips, vec3 chest, vec3 neck, vec3 head) {
    anim::Skeleton bones;
    bones.add("Hips", "", hips);
    bones.add("Spine", "Hips", (hips + chest) / 2.0f);
    bones.add("Chest", "Spine", chest);
    bones.add("Neck", "Chest", neck);
    bones.add("Head", "Neck", head);
    return bones;
}

struct LegPlan {
    vec3 top;
    float knee_back;  ///< Of the middle joint, behind the top.
    float ankle;      ///< Its height.
    float heel_back;
    float toe_ahead;
};

void add_leg_pair(anim::Skeleton& bones, const std::array<std::string, 6>& names, const LegPlan& leg) {
    const vec3 ground{leg.top.x, 0, leg.top.z};
    bones.add_pair(names[1], names[0], leg.top);
    bones.add_pair(names[2], names[1], ground + vec3(0, (leg.top.y + leg.ankle) / 2, leg.knee_back));
    bones.add_pair(names[3], names[2], ground + vec3(0, leg.ankle, 0));
    bones.add_pair(names[4], names[3], ground + vec3(0, 0, leg.heel_back));
    bones.add_pair(names[5], names[3], ground - vec3(0, 0, leg.toe_ahead));
}

void add_hind_legs(anim::Skeleton& bones, const LegPlan& leg) {
    add_leg_pair(bones, {"Hips", "Thigh", "Shin", "Foot", "Heel", "Toe"}, leg);
}

void add_forelegs(anim::Skeleton& bones, const LegPlan& leg) {
    add_leg_pair(bones, {"Chest", "UpperArm", "Forearm", "Hand", "Palm", "Finger"}, leg);
}

void add_arm_pair(anim::Skeleton& bones, const std::string& parent, vec3 shoulder, vec3 wrist) {
    bones.add_pair("UpperArm", parent, shoulder);
    bones.add_pair("Forearm", "UpperArm", (shoulder + wrist) / 2.0f);
    bones.add_pair("Hand", "Forearm", wrist);
}

void add_tail_bones(anim::Skeleton& bones, vec3 root, vec3 middle, vec3 tip) {
    bones.add("Tail", "Hips", root).add("TailMid", "Tail", middle).add("TailTip", "TailMid", tip);
}

/// A small dog's gallop is a string of leaps, which keeps its legs slow enough to be seen.
std::vector<anim::Gait> terrier_gaits() {
    std::vector<anim::Gait> gaits = anim::quadruped_gaits();
    anim::Gait& leaping = gaits.back();
    leaping.speed = 5.3f;
    leaping.stride = 8;
    leaping.duty = 0.125f;
    leaping.trunk.leap = 0.16f;
    leaping.trunk.leap_from = 0.35f;
    leaping.trunk.sink = 0.11f;
    leaping.swing.lift = {0.45f, 0.4f, 0.45f};
    return gaits;
}

/// A trot at any speed, as an insect's is.
std::vector<anim::Gait> skittering_gaits() {
    std::vector<anim::Gait> gaits = anim::quadruped_gaits();
    gaits.resize(4);
    gaits.push_back(gaits.back());
    gaits.back().speed = 4;
    gaits.back().stride = 5;
    gaits.back().duty = 0.2f;
    for (anim::Gait& gait : gaits) {
        gait.width = 1.1f;
    }
    return gaits;
}

/// Bandy-legged, and rolling from side to side.
std::vector<anim::Gait> waddling_gaits() {
    std::vector<anim::Gait> gaits = anim::bounding_gaits();
    gaits.resize(4);
    for (anim::Gait& gait : std::span(gaits).subspan(1)) {
        gait.width = 1.2f;
        gait.trunk.sway = 0.1f;
    }
    return gaits;
}

/// Each foot is picked up high and put down with distaste, toes first.
std::vector<anim::Gait> wading_gaits() {
    std::vector<anim::Gait> gaits = anim::human_gaits();
    gaits.resize(5);
    for (anim::Gait& gait : std::span(gaits).subspan(1)) {
        gait.rocker = {.strike = -0.15f, .flat_at = 0.25f, .heel_off = 0.6f, .push = 0.5f};
        gait.swing = {.follow_through = 0.1f, .paw_back = 0.3f, .lift = {0.3f, 0.6f, 0.4f}, .pitch = {-1.4f, -1.2f}};
        gait.trunk.hip_turn = 0.05f;
        gait.trunk.lean *= 0.5f;
    }
    return gaits;
}

/// Flat, wide and heavy: all its weight drops onto each step.
std::vector<anim::Gait> stomping_gaits() {
    std::vector<anim::Gait> gaits = anim::human_gaits();
    gaits.resize(5);
    for (anim::Gait& gait : std::span(gaits).subspan(1)) {
        gait.stride *= 0.88f;
        gait.width = 1.05f;
        gait.rocker = {.strike = 0.12f, .heel_off = 0.6f, .push = 0.45f};
        gait.swing = {.follow_through = 0.15f, .lift = {0.18f, 0.28f, 0.34f}, .pitch = {-0.4f, 0.1f}};
        gait.trunk = {.sink = 0.07f, .bob = {0.01f, 0.035f}, .sway = 0.07f, .hip_turn = 0.16f, .lean = 0.12f};
        gait.trunk.arm_swing = 0.45f;
        gait.trunk.elbow = 0.5f;
    }
    return gaits;
}

}  // namespace

anim::Rig terrier_rig() {
    anim::Skeleton bones = backbone({0, 0.4, 0.17}, {0, 0.41, -0.1}, {0, 0.46, -0.2}, {0, 0.57, -0.27});
    bones.add("Jaw", "Head", {0, 0.566, -0.35});
    bones.add_pair("Ear", "Head", {0.085, 0.72, -0.27});
    bones.add_pair("EarMid", "Ear", {0.125, 0.82, -0.28});
    bones.add_pair("EarTip", "EarMid", {0.19, 0.83, -0.37});
    add_tail_bones(bones, {0, 0.46, 0.25}, {0, 0.57, 0.32}, {0, 0.7, 0.32});
    add_forelegs(bones, {{0.09, 0.36, -0.15}, 0.07f, 0.05f, 0.025f, 0.05f});
    add_hind_legs(bones, {{0.095, 0.36, 0.19}, -0.09f, 0.05f, 0.025f, 0.05f});
    return {bones,
            terrier_gaits(),
            {{.root = "EarL", .frequency = 3.6f, .damping = 0.3f, .wind = 0.6f},
             {.root = "EarR", .frequency = 3.1f, .damping = 0.3f, .wind = 0.6f},
             {.root = "Tail", .frequency = 6, .limit = 0.5f, .wind = 0.5f}},
            true};
}

anim::Rig gremlin_rig() {
    anim::Skeleton bones = backbone({0, 0.48, 0}, {0, 0.7, 0}, {0, 0.8, -0.02}, {0, 0.86, -0.03});
    bones.add("Jaw", "Head", {0, 0.97, 0.05});
    bones.add_pair("Ear", "Head", {0.25, 1.08, 0});
    bones.add_pair("EarTip", "Ear", {0.7, 1.3, 0.08});
    add_tail_bones(bones, {0, 0.48, 0.15}, {0, 0.44, 0.42}, {0, 0.66, 0.6});
    add_arm_pair(bones, "Chest", {0.22, 0.75, 0}, {0.33, 0.31, 0});
    add_hind_legs(bones, {{0.13, 0.46, 0}, -0.1f, 0.08f, 0.07f, 0.16f});
    return {bones,
            waddling_gaits(),
            {{.root = "EarL", .frequency = 3.4f, .limit = 0.4f},
             {.root = "EarR", .frequency = 3, .limit = 0.4f},
             {.root = "Tail"}}};
}

anim::Rig nitpicker_rig() {
    anim::Skeleton bones = backbone({0, 1.02, 0}, {0, 1.1, -0.16}, {0, 1.2, -0.28}, {0, 1.7, -0.25});
    bones.add("Jaw", "Head", {0, 1.75, -0.4});
    bones.add("Crest", "Head", {0, 1.9, -0.22}).add("CrestTip", "Crest", {0, 2, 0.2});
    bones.add("Tail", "Hips", {0, 1.1, 0.3});
    add_arm_pair(bones, "Chest", {0.25, 1.1, -0.2}, {0.27, 0.5, -0.2});
    add_hind_legs(bones, {{0.13, 0.95, 0}, 0.15f, 0.06f, 0.08f, 0.2f});
    return {bones, wading_gaits(), {{.root = "Crest", .limit = 0.5f}}};
}

anim::Rig heisenbug_rig() {
    anim::Skeleton bones = backbone({0, 0.22, 0.12}, {0, 0.22, -0.06}, {0, 0.22, -0.15}, {0, 0.23, -0.2});
    bones.add_pair("Ear", "Chest", {0.02, 0.36, -0.14});
    bones.add("Feeler", "Head", {0, 0.34, -0.26}).add("FeelerTip", "Feeler", {0, 0.66, -0.26});
    add_forelegs(bones, {{0.2, 0.21, -0.12}, 0.08f, 0.02f, 0.015f, 0.03f});
    add_hind_legs(bones, {{0.21, 0.21, 0.14}, -0.08f, 0.02f, 0.015f, 0.03f});
    return {bones, skittering_gaits(), {{.root = "Feeler", .frequency = 4, .damping = 0.25f, .limit = 0.5f}}, true};
}

anim::Rig force_pusher_rig() {
    anim::Skeleton bones = backbone({0, 0.68, 0.42}, {0, 0.76, -0.1}, {0, 0.8, -0.36}, {0, 0.78, -0.48});
    bones.add_pair("Ear", "Head", {0.22, 1, -0.5});
    bones.add_pair("EarTip", "Ear", {0.42, 1.2, -0.48});
    add_tail_bones(bones, {0, 0.82, 0.68}, {0, 0.9, 0.82}, {0, 1.05, 0.84});
    add_forelegs(bones, {{0.31, 0.6, -0.24}, 0.13f, 0.09f, 0.06f, 0.08f});
    add_hind_legs(bones, {{0.25, 0.6, 0.44}, -0.14f, 0.09f, 0.06f, 0.08f});
    return {bones,
            anim::quadruped_gaits(),
            {{.root = "EarL", .frequency = 4}, {.root = "EarR", .frequency = 3.6f}, {.root = "Tail", .frequency = 4}},
            true};
}

anim::Rig unmerged_rig() {
    anim::Skeleton bones = backbone({0, 1.42, 0}, {0, 2.1, 0}, {0, 2.85, -0.2}, {0, 2.95, -0.32});
    bones.add_pair("Half", "Chest", {0.5, 2.4, 0});
    bones.add_pair("Face", "Head", {0.2, 3.15, -0.35});
    add_arm_pair(bones, "Half", {1.2, 2.65, 0}, {1.45, 1.15, 0});
    add_hind_legs(bones, {{0.48, 1.32, 0}, -0.2f, 0.25f, 0.28f, 0.4f});
    return {bones, stomping_gaits()};
}

}  // namespace art
