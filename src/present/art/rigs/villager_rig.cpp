#include "present/art/rigs/villager_rig.hpp"

#include "engine/anim/gait/presets.hpp"
#include "engine/core/blend.hpp"

namespace art {
namespace {

anim::Skeleton villager_skeleton(const Proportions& body) {
    const float unit = body.neck / 1.45f;
    const float shoulder = body.neck - 0.11f * unit;
    const float back = shoulder - body.hip;
    const float arm_x = 0.195f * body.chest;
    const float hand_x = std::max(arm_x + 0.02f, 0.2f * body.belly);
    const float leg_x = 0.088f * core::mix(body.chest, body.belly, 0.4f);
    const float eye_level = body.head_centre();
    const float ankle = 0.085f * body.hip;

    anim::Skeleton bones;
    bones.add("Hips", "", {0, body.hip + 0.08f * back, 0});
    bones.add("Spine", "Hips", {0, body.hip + 0.32f * back, 0});
    bones.add("Chest", "Spine", {0, body.hip + 0.66f * back, 0});
    bones.add("Neck", "Chest", {0, body.neck - 0.06f * unit, 0});
    bones.add("Head", "Neck", {0, body.neck, 0});
    bones.add("Jaw", "Head", {0, eye_level - 0.46f * body.head, 0});
    // Braids and the tail of a nightcap swing on these.
    bones.add_pair("Braid", "Head", {0.95f * body.head, eye_level, 0.4f * body.head});
    bones.add_pair("BraidTip", "Braid", {1.9f * body.head, eye_level - 1.5f * body.head, 0.6f * body.head});
    bones.add("Tassel", "Head", {0, eye_level + 1.6f * body.head, 0.7f * body.head});
    bones.add("TasselTip", "Tassel", {0, eye_level + 0.7f * body.head, 2.2f * body.head});
    bones.add_pair("UpperArm", "Chest", {arm_x, shoulder, 0});
    bones.add_pair("Forearm", "UpperArm", {core::mix(arm_x, hand_x, 0.6f), shoulder - 0.26f * unit, 0});
    bones.add_pair("Hand", "Forearm", {hand_x, shoulder - 0.49f * unit, 0});
    bones.add_pair("Thigh", "Hips", {leg_x, body.hip, 0});
    bones.add_pair("Shin", "Thigh", {leg_x, (body.hip + ankle) / 2, 0});
    bones.add_pair("Foot", "Shin", {leg_x, ankle, 0});
    bones.add_pair("Heel", "Foot", {leg_x, 0, 0.065f * body.hip});
    bones.add_pair("Toe", "Foot", {leg_x, 0, -0.175f * body.hip});
    return bones;
}

void make_easy(anim::Gait& gait) {
    gait.trunk.sway = 0.035f;
    gait.trunk.arm_swing = 0.42f;
    gait.trunk.lean = 0;
}

/// Short quick steps on a narrow track, with the elbows pumping.
void make_brisk(anim::Gait& gait) {
    gait.stride *= 0.76f;
    gait.width = 0.65f;
    gait.trunk = {.sink = 0.02f, .bob = {0.012f, 0}, .sway = 0.012f, .hip_turn = 0.17f, .lean = 0.13f};
    gait.trunk.arm_swing = 0.7f;
    gait.trunk.elbow = 1.45f;
}

/// A flat-footed shuffle on bent knees.
void make_stooped(anim::Gait& gait) {
    gait.stride *= 0.64f;
    gait.duty = 0.66f;
    gait.width = 1.3f;
    gait.rocker = {.strike = 0.12f, .heel_off = 0.65f, .push = 0.4f};
    gait.swing = {.lift = {0.07f, 0.06f, 0.05f}};
    gait.trunk = {.sink = 0.03f, .bob = {0.008f, 0}, .sway = 0.045f, .hip_turn = 0.04f, .lean = 0.05f};
}

/// Long wide steps, kicked out ahead, with the shoulders rolling.
void make_swaggering(anim::Gait& gait) {
    gait.stride *= 1.05f;
    gait.width = 1.6f;
    gait.rocker.strike = 0.6f;
    gait.swing.paw_back = 0.35f;
    gait.swing.lift = {0.25f, 0.12f, 0.3f};
    gait.trunk = {.sink = 0.05f, .bob = {0.025f, 0}, .sway = 0.075f, .hip_turn = 0.27f, .lean = -0.08f};
    gait.trunk.arm_swing = 0.7f;
    gait.trunk.elbow = 0.75f;
}

/// One foot lands on the heels of the other, and then both fly.
void make_skipping(anim::Gait& gait) {
    gait.stride *= 1.15f;
    gait.duty = 0.36f;
    gait.footfalls = {0, 0.3f};
    gait.rocker = {.strike = -0.1f, .flat_at = 0.3f, .heel_off = 0.4f, .push = 0.9f};
    gait.swing = {.follow_through = 0.25f, .paw_back = 0.2f, .lift = {0.35f, 0.6f, 0.4f}, .pitch = {-0.9f, -0.3f}};
    gait.trunk = {.sink = 0.1f, .leap = 0.24f, .leap_from = 0.33f, .sway = 0.03f, .hip_turn = 0.15f};
    gait.trunk.arm_swing = 1.05f;
    gait.trunk.elbow = 0.35f;
}

std::vector<anim::Gait> villager_gaits(region::Bearing bearing) {
    constexpr std::array manners{make_easy, make_brisk, make_stooped, make_swaggering, make_skipping};
    std::vector<anim::Gait> gaits = anim::human_gaits();
    // Villagers keep their own walk up to the pace at which others would be jogging.
    anim::Gait hurried = gaits[2];
    hurried.speed = 0.9f;
    hurried.stride = 2;
    hurried.duty = 0.54f;
    gaits[3] = hurried;
    for (const int walk : {1, 2, 3}) {
        manners[static_cast<std::size_t>(bearing)](gaits[walk]);
    }
    return gaits;
}

}  // namespace

Proportions::Proportions(const region::Looks& looks) {
    const float youth = 1 - core::ramp(looks.height, 1.1f, 1.55f);
    head = core::mix(0.162f, 0.18f, youth) * std::min(looks.height / 1.1f, 1.0f);
    neck = looks.height - 1.72f * head;
    hip = neck * core::mix(0.56f, 0.52f, youth);
    const float scale = core::mix(neck / 1.45f, 1.0f, 0.3f);
    limb = scale * core::mix(1.0f, looks.girth, 0.55f);
    chest = scale * core::mix(1.0f, looks.girth, 0.6f);
    belly = scale * core::mix(1.0f, looks.girth, looks.girth > 1 ? 1.5f : 1);
}

anim::Rig villager_rig(const region::Looks& looks) {
    anim::Rig rig{villager_skeleton(Proportions(looks)), villager_gaits(looks.bearing)};
    if (looks.hair == region::Hair::braids) {
        rig.chains = {{.root = "BraidL", .frequency = 2.4f}, {.root = "BraidR", .frequency = 2.1f}};
    }
    if (looks.hat == region::Hat::nightcap) {
        rig.chains.push_back({.root = "Tassel", .frequency = 1.8f, .inertia = 0.8f});
    }
    return rig;
}

}  // namespace art
