#include "present/common/hoppy_poses.hpp"

#include "engine/anim/emotes/poser.hpp"

namespace present {

anim::Overlay leaping(float rise, float weight) {
    const float falling = 0.5f - 0.5f * rise;
    const anim::ArmPose swept_back{.ahead = -0.8f, .out = 0.4f, .elbow = 0.5f};
    const anim::ArmPose flung_wide{.ahead = -0.1f, .out = 2.1f, .inward = -1.2f, .elbow = 0.7f};
    const anim::Pose pose = anim::Poser()
                                .hips({-0.15f - 0.2f * rise, 0, 0})
                                .back({0.25f * rise, 0, 0})
                                .head({0.1f + 0.2f * rise, 0, 0})
                                .ears(0.3f * rise - 0.2f, 0.5f * falling)
                                .arms(mix(swept_back, flung_wide, anim::eased(falling, 0.1f, 0.6f)));
    return {pose, anim::all_but_legs, weight};
}

anim::Overlay stumbling(float since_hit, float weight) {
    constexpr float wheel_hz = 4;
    const float reel = anim::sine(since_hit, 2.2f);
    anim::Poser poser;
    for (const anim::Side side : anim::both_sides) {
        const float time = since_hit + 0.25f * anim::sign_of(side) / wheel_hz;
        poser.arm(side,
                  {.ahead = 0.8f * anim::sine(time, wheel_hz), .out = 1 + anim::pulse(time, wheel_hz), .elbow = 0.4f});
    }
    poser.hips({-0.65f, 0.3f * reel, 0.25f * reel}, {0, -0.12, 0})
        .back({-0.25f, 0, 0.25f * reel})
        .head({0.35f, 0, -0.3f * reel})
        .ears(-0.3f, 0.7f);
    return {poser, anim::all_but_legs, weight};
}

anim::Overlay floored(float time, float weight) {
    constexpr float dizzy_hz = 0.7f;
    const float sway = anim::sine(time, dizzy_hz);
    anim::Poser poser;
    for (const anim::Side side : anim::both_sides) {
        poser.leg(side,
                  {.ahead = 1.02f, .out = 0.05f, .knee = -0.6f, .toes_up = -0.3f + 0.1f * sway * anim::sign_of(side)});
    }
    poser.hips({0.2f, 0, 0}, {0, -0.7, 0.1})
        .back({-0.2f, 0, 0.1f * sway})
        .head({0.12f * anim::sine(time + 0.25f / dizzy_hz, dizzy_hz), 0, 0.16f * sway})
        .ears(-0.2f, 1.15f)
        .tail({-0.6f, 0, 0})
        .arms({.ahead = -0.3f, .out = 0.6f, .elbow = 0.2f});
    return {poser, anim::whole_body, weight};
}

}  // namespace present
