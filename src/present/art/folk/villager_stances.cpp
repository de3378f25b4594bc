// What each bearing does with its back and its hands.
#include "engine/anim/emotes/poser.hpp"
#include "present/art/folk/villager.hpp"

namespace art {
namespace {

using region::Bearing;

constexpr anim::ArmPose behind_back{.ahead = -0.5f, .out = 0.2f, .inward = 1.45f, .elbow = 0.85f};

anim::Poser posture_of(Bearing bearing) {
    anim::Poser poser;
    switch (bearing) {
        case Bearing::easy: return poser.back({0.03, 0, 0});
        case Bearing::brisk: return poser.back({0.06, 0, 0}).head({0.1, 0, 0});
        case Bearing::stooped: return poser.hips({-0.16, 0, 0}, {0, -0.05, 0.08}).back({-0.6, 0, 0}).head({0.7, 0, 0});
        case Bearing::swaggering: return poser.hips({0.06, 0, 0}, {0, 0, -0.03}).back({0.16, 0, 0}).head({-0.08, 0, 0});
        case Bearing::skipping: return poser.head({0.1, 0, 0});
    }
    return poser;
}

}  // namespace

anim::Stance villager_standing(Bearing bearing, float seconds) {
    anim::Poser poser = posture_of(bearing);
    switch (bearing) {
        case Bearing::easy: return {poser};
        case Bearing::brisk: poser.arms({.ahead = 0.3f, .out = 0.2f, .inward = 1.05f, .elbow = 1.35f}); break;
        case Bearing::stooped: poser.arms(behind_back); break;
        case Bearing::swaggering: poser.arms({.ahead = -0.3f, .out = 0.85f, .inward = 1.25f, .elbow = 1.5f}); break;
        case Bearing::skipping: {
            // A child cannot keep still.
            const float twist = anim::sine(seconds, 0.7f);
            poser.hips({0, 0.25f * twist, 0}, {0, -0.04f * anim::pulse(seconds, 1.4f), 0})
                .head({0.1, -0.25f * twist, 0.12f * twist})
                .arms({.out = 0.3f + 0.3f * twist * twist});
            break;
        }
    }
    return {poser, anim::both_arms};
}

anim::Stance villager_walking(Bearing bearing) {
    return {posture_of(bearing).arms(behind_back), bearing == Bearing::stooped ? anim::both_arms : 0};
}

anim::Stance villager_talking(Bearing bearing, float seconds) {
    // Speech comes in phrases, and the hands take turns to beat them out.
    const float phrase = anim::eased(anim::pulse(seconds + 0.9f, 0.33f), 0.1f, 0.45f);
    const float lead = 0.5f + 0.5f * anim::snap(seconds + 1, 0.165f);
    const float beat = anim::sine(seconds, 1.7f) * phrase;
    const anim::ArmPose lowered{.ahead = 0.1f, .out = 0.25f, .inward = 0.3f, .elbow = 0.7f};
    const anim::ArmPose offered{
        .ahead = 0.45f + 0.12f * beat, .out = 0.35f, .inward = -0.55f, .elbow = 1.45f + 0.3f * beat, .wrist = -0.3f};
    anim::Pose pose = posture_of(bearing)
                          .arm(anim::Side::right, mix(lowered, offered, phrase * (0.3f + 0.7f * lead)))
                          .arm(anim::Side::left, mix(lowered, offered, phrase * (1 - lead)))
                          .jaw(0.2f * phrase * anim::pulse(seconds, 4.3f));
    pose[anim::Joint::head] *= anim::tilt({0.05f * beat, 0, 0.2f * (lead - 0.5f)});
    return {pose, anim::both_arms};
}

}  // namespace art
