// How the Unmerged moves. Each wind-up has an outline of its own: tall for the slam, lopsided for the throw, low for
// the charge, and on one leg for the stomp.
#include "present/art/folk/monsters/monster_parts.hpp"

namespace art {
namespace {

/// Its halves argue: each in turn shakes a fist, and the head turns to it.
anim::Stance golem_idle(float seconds) {
    const float speaker = anim::snap(seconds, 0.16f);
    anim::Poser poser;
    poser.back({-0.1, 0, 0.06f * speaker}).head({0.05, -0.5f * speaker, 0});
    for (const anim::Side side : anim::both_sides) {
        const float heat = anim::eased(speaker * anim::sign_of(side), 0.3f, 1);
        const anim::ArmPose ranting{
            .ahead = 0.5f, .out = 0.2f, .inward = 0.4f, .elbow = 1.4f + 0.2f * anim::sine(seconds, 1.8f)};
        poser.arm(side, mix({.ahead = 0.15f, .out = 0.1f, .elbow = 0.3f}, ranting, heat));
    }
    return {poser, anim::both_arms};
}

anim::Stance golem_chase(float) {
    return {anim::Poser().back({-0.18, 0, 0}).head({0.18, 0, 0})};
}

anim::Stance golem_raise_fists(float seconds) {
    const float drawn = anim::eased(seconds, 0, 0.9f);
    anim::Poser poser;
    poser.hips({0.08, 0, 0}, {0, 0.02, 0.04}).back({0.12f + 0.2f * drawn, 0, 0}).head({-0.35, 0, 0});
    return {poser.arms({.ahead = 2.55f + 0.2f * drawn, .out = -0.2f, .inward = 0.9f, .elbow = 0.45f}), anim::both_arms};
}

anim::Poser golem_fists_down() {
    anim::Poser poser;
    poser.hips({-0.4, 0, 0}, {0, -0.25, -0.05}).back({-0.5, 0, 0}).head({0.6, 0, 0});
    return poser.arms({.ahead = 1.45f, .out = -0.35f, .elbow = 0.15f});
}

anim::Stance golem_slam(float) {
    return {golem_fists_down(), anim::both_arms};
}

anim::Stance golem_take_aim(float seconds) {
    const float drawn = anim::eased(seconds, 0, 0.9f);
    anim::Poser poser;
    poser.hips({0.05, 0.25, 0}, {0, -0.08, 0.08}).back({0.1, 0.3f + 0.25f * drawn, -0.25}).head({-0.1, -0.7, 0.2});
    poser.arm(anim::Side::left, {.ahead = -0.3f, .out = 1.9f, .inward = -1.4f, .elbow = 0.9f});
    return {poser.arm(anim::Side::right, {.ahead = 1.2f, .out = 0.7f, .elbow = 0.05f}), anim::both_arms};
}

anim::Stance golem_throw(float) {
    anim::Poser poser;
    poser.hips({-0.15, -0.3, 0}, {0, -0.12, -0.1}).back({-0.25, -0.5, 0}).head({0.3, 0.7, 0});
    poser.arm(anim::Side::left, {.ahead = 1.8f, .out = 0.6f, .elbow = 0.1f});
    return {poser.arm(anim::Side::right, {.ahead = -0.5f, .out = 0.4f, .elbow = 0.6f}), anim::both_arms};
}

anim::Stance golem_crouch(float seconds) {
    anim::Poser poser;
    poser.hips({-0.5, 0, 0.03f * anim::sine(seconds, 4)}, {0, -0.33, 0.25}).back({-0.5, 0, 0}).head({0.75, 0, 0});
    return {poser.arms({.ahead = -0.7f, .out = 0.55f, .elbow = 0.2f}), anim::both_arms};
}

anim::Stance golem_charge(float) {
    anim::Poser poser;
    poser.hips({-0.15, 0, 0}).back({-0.4, 0, 0}).head({0.35, 0, 0});
    return {poser.arms({.ahead = 1.5f, .out = 0.1f, .inward = 1.1f, .elbow = 1.2f}), anim::both_arms};
}

anim::Stance golem_lift_foot(float seconds) {
    const float drawn = anim::eased(seconds, 0, 0.9f);
    anim::Poser poser;
    poser.hips({0, 0, 0.2f + 0.12f * drawn}, {-0.22, -0.02, 0}).back({0.1, 0, 0}).head({-0.1, 0, -0.25});
    poser.leg(anim::Side::right, {.ahead = 1.2f + 0.3f * drawn, .out = 0.7f, .knee = 0.7f});
    return {poser.arms({.out = 1.45f, .inward = -1.3f, .elbow = 0.6f}), anim::both_arms | anim::right_leg};
}

anim::Stance golem_stomp(float) {
    anim::Poser poser;
    poser.hips({-0.2, 0, 0}, {0, -0.34, 0.08}).back({-0.2, 0, 0}).head({0.4, 0, 0});
    return {poser.arms({.ahead = 0.4f, .out = 0.7f, .elbow = 0.1f}), anim::both_arms};
}

anim::Stance golem_recover(float seconds) {
    const float breath = anim::pulse(seconds, 1.1f);
    anim::Poser poser = golem_fists_down();
    poser.back({-0.42f + 0.08f * breath, 0, 0}).head({0.15f + 0.1f * breath, 0, 0});
    return {poser.arms({.ahead = 1.15f, .out = 0.1f, .elbow = 0.4f}), anim::both_arms};
}

anim::Stance golem_stagger(float seconds) {
    const anim::ArmPose flung{
        .ahead = -0.2f, .out = 0.9f + 0.1f * anim::sine(seconds, 2), .inward = -0.9f, .elbow = 0.9f};
    return {seeing_stars(0.6f * seconds, 0.3f).arms(flung), anim::both_arms};
}

}  // namespace

Species make_unmerged() {
    // A raised fist is out of the top of the picture for a player close by, so the lights ride lower.
    const anim::Rig rig = unmerged_rig();
    return {.rig = rig,
            .costume = unmerged_costume(rig.skeleton),
            .height = 3.6f,
            .idle = golem_idle,
            .chase = golem_chase,
            .recover = golem_recover,
            .stagger = golem_stagger,
            .attacks = {{golem_raise_fists, golem_slam, "Chest", {0, 2.2, -0.7}},
                        {golem_take_aim, golem_throw, "HandR", {1.5, 0.4, 0}},
                        {golem_crouch, golem_charge, "Head", {0, 4.4, -0.4}},
                        {golem_lift_foot, golem_stomp, "FootR", {0.7, -0.3, -0.2}}}};
}

}  // namespace art
