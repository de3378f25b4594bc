#include "engine/anim/moves/move_poses.hpp"

#include <cmath>

#include "engine/core/blend.hpp"

namespace anim {
namespace {

/// Turns the whole body about a point this far above the hips.
Pose swung_from(Pose pose, float pivot, quat rotation) {
    pose[Joint::hips] = rotation * pose[Joint::hips];
    pose.root_offset += up * pivot - rotation * (up * pivot);
    return pose;
}

/// It hangs from the ears: streaming out behind at speed, and dangling in a drift or before a landing.
Pose gliding_pose(const MoveRhythm& rhythm) {
    const float streaming = rhythm.rush * (1 - 0.75f * rhythm.flare) * (1 - 0.7f * rhythm.lift);
    const float lean = 0.15f + streaming * core::mix(0.75f, 1.35f, rhythm.dive);
    const float loose = 1 - 0.8f * rhythm.dive;
    Poser poser;
    for (const Side side : both_sides) {
        const float dangle = loose * sine(rhythm.time + 0.3f * sign_of(side), 0.9f);
        const float pedal = rhythm.lift * sign_of(side) * sine(rhythm.time, 2.2f);
        const ArmPose spread{
            .ahead = 0.1f, .out = 1.2f + 0.1f * dangle + 0.4f * rhythm.bank * sign_of(side), .elbow = 0.25f};
        poser.arm(side, mix(spread, {.ahead = -0.35f, .out = 0.1f, .elbow = 0.1f}, rhythm.dive));
        poser.leg(side, {.ahead = 0.1f - 0.5f * streaming + 0.14f * dangle + 0.45f * pedal + 0.4f * rhythm.flare,
                         .out = 0.2f * loose + 0.25f * rhythm.bank * sign_of(side),
                         .knee = -0.35f - 0.35f * rhythm.dive - 0.15f * dangle,
                         .toes_up = -0.85f + 0.75f * rhythm.flare});
    }
    poser.hips({0, 0, 0}, {0, 0.04f * sine(rhythm.time, 0.9f), 0})
        .back({0.25f * streaming, 0, 0})
        .head({0.85f * lean - 0.25f * streaming, 0.45f * rhythm.bank, 0})
        .tail({-0.3f, 0.4f * rhythm.bank, 0})
        .jaw(0.3f);
    return swung_from(poser, 0.7f, roll(rhythm.bank) * pitch(-lean));
}

/// Upright and sculling at rest; flat, with paddling paws and a flutter kick, under way.
Pose swimming_pose(const MoveRhythm& rhythm) {
    const float flat = rhythm.pace;
    const float rock = sine(rhythm.stroke, 1);
    Poser poser;
    for (const Side side : both_sides) {
        const float beat = rhythm.stroke + 0.25f * sign_of(side);
        const float pull = sine(beat, 1);
        const float recover = sine(beat + 0.25f, 1);
        const ArmPose sculling{.ahead = 0.55f + 0.45f * rock, .out = 1.4f, .elbow = 0.45f};
        const ArmPose paddling{
            .ahead = 2.05f + 0.55f * pull, .out = 0.6f + 0.2f * recover, .elbow = 0.6f + 0.45f * recover};
        poser.arm(side, mix(sculling, paddling, flat));
        poser.leg(side, {.ahead = core::mix(0.35f, -0.6f, flat) - 0.45f * pull,
                         .out = 0.18f,
                         .knee = core::mix(0.1f, -0.3f, flat) - 0.35f * recover,
                         .toes_up = -0.4f - 0.5f * flat - 0.25f * recover});
    }
    const float bob = 0.03f * sine(rhythm.stroke, 2);
    poser.hips({-0.1f - 1.15f * flat, 0, 0}, {0, core::mix(-0.17f, 0.2f, flat) + bob, 0.4f * flat})
        .back({0.3f * flat, 0.2f * flat * rock, 0})
        .head({0.22f + 0.85f * flat, -0.12f * flat * rock, 0.05f * rock})
        .tail({0, 0.4f * rock, 0});
    return swung_from(poser, 0, roll(0.14f * flat * rock + 0.3f * rhythm.bank));
}

/// All effort and no style: slapping the water, pedalling, and bobbing with the nose in the air.
Pose floundering_pose(const MoveRhythm& rhythm) {
    constexpr float slaps = 2.6f;
    const float lurch = sine(rhythm.time, slaps / 2);
    Poser poser;
    for (const Side side : both_sides) {
        const float beat = rhythm.time + 0.25f * sign_of(side) / slaps;
        const float slap = sine(beat, slaps);
        poser.arm(side, {.ahead = 0.45f, .out = 1.65f + 0.6f * slap, .elbow = 0.5f + 0.3f * sine(beat - 0.08f, slaps)});
        poser.leg(side, {.ahead = 0.6f + 0.6f * slap, .out = 0.3f, .knee = -0.4f * sine(beat + 0.1f, slaps)});
    }
    return poser.hips({0.2f, 0.3f * lurch, 0.12f * lurch}, {0, 0.06f + 0.14f * sine(rhythm.time, slaps), 0})
        .head({0.3f, -0.55f * lurch, -0.2f * lurch})
        .ears(-0.45f, 0.35f + 0.3f * sine(rhythm.time, slaps))
        .jaw(0.6f);
}

/// The limbs are only roughly placed, since Climber's holds take them over.
Pose climbing_pose(const MoveRhythm& rhythm) {
    Poser poser;
    for (const Side side : both_sides) {
        poser.arm(side, {.ahead = 1.5f, .out = 0.45f, .elbow = 0.8f});
        poser.leg(side, {.ahead = 0.6f, .out = 0.4f, .knee = 0.5f, .toes_up = 0.6f});
    }
    const float sway = rhythm.sway;
    // The face turns aside, or it would be in the rock, and looks where it is going.
    const float glance = -0.8f * rhythm.heading.x + 0.15f * sway + 0.5f * core::saturate(-rhythm.heading.y);
    Pose pose = poser.hips({-0.1f, 0, 0.1f * sway})
                    .back({-0.12f, -0.1f * sway, -0.26f * sway})
                    .head({0.62f + 0.14f * rhythm.heading.y, glance, 0.12f * sway})
                    .ears(-0.3f, 0.2f)
                    .tail({0, 0.5f * sway, 0});
    pose[Joint::hips] = rhythm.face * pose[Joint::hips];
    pose.root_offset = rhythm.face * vec3(0.04f * sway, 0, -0.07f);
    return pose;
}

/// A vault: the paws press down, and the knees come up between them.
Pose mantling_pose(float progress) {
    const float over = eased(progress, 0, 0.45f) - 0.75f * eased(progress, 0.55f, 1);
    Poser poser;
    for (const Side side : both_sides) {
        poser.arm(side, {.ahead = core::mix(1.3f, -0.5f, eased(progress, 0.2f, 0.9f)), .out = 0.45f, .elbow = 0.3f});
        poser.leg(side, {.ahead = 0.2f + 1.1f * over, .out = 0.35f * over, .knee = 0.8f * over, .toes_up = 0.1f});
    }
    return poser.hips({-0.75f * over, 0, 0}, vec3(0, -0.3f, -0.2f) * over)
        .back({-0.25f * over, 0, 0})
        .head({0.6f * over, 0, 0})
        .ears(0.2f, 0.25f);
}

/// As straight as a diver.
Poser streamlined() {
    Poser poser;
    for (const Side side : both_sides) {
        poser.leg(side, {.ahead = -0.3f, .out = 0.05f, .knee = -0.6f, .toes_up = -0.9f});
    }
    poser.arms({.ahead = 0.5f, .out = 1.9f, .elbow = 0.3f}).ears(0, -0.1f);
    return poser;
}

/// A hop, and in head first. Out of sight it turns on, to be upright for coming out.
Pose burrowing_pose(float progress) {
    constexpr float head_first = 2.9f;
    const float flip = head_first * eased(progress, 0.1f, 0.8f) + (turn - head_first) * eased(progress, 1, 1.7f);
    const float height = 1.1f * eased(progress, 0, 0.45f) - 4 * eased(progress, 0.4f, 1.2f);
    return streamlined().hips({-flip, 0, 0}, {0, height, 0});
}

/// Out like a cork, with a twirl that opens into a star.
Pose popping_pose(float seconds) {
    const float open = eased(seconds, 0.3f, 0.5f);
    Poser poser = streamlined();
    for (const Side side : both_sides) {
        poser.leg(
            side,
            {.ahead = -0.3f + 0.3f * open, .out = 0.05f + 0.5f * open, .knee = -0.6f, .toes_up = -0.9f + 0.6f * open});
    }
    return poser.hips({0, turn * eased(seconds, 0.1f, 0.5f), 0}).head({0.2f, 0, 0}).ears(0, 0.5f * open).jaw(0.5f);
}

/// Leaning back on the paws, and wagging the feet.
Pose sitting_pose(const MoveRhythm& rhythm) {
    Poser poser;
    for (const Side side : both_sides) {
        const float wag = sign_of(side) * sine(rhythm.time, 1.1f);
        poser.leg(side, {.ahead = 0.95f, .out = 0.22f, .knee = -0.55f, .toes_up = -0.35f + 0.25f * wag});
    }
    return poser.hips({0.2f, 0, 0}, {0, -0.64f, 0.15f})
        .back({-0.05f, 0, 0.4f * rhythm.bank + 0.05f * sine(rhythm.time, 0.55f)})
        .head({-0.05f, 0.5f * sine(rhythm.time, 0.17f), 0})
        .ears(0.1f, 0.2f)
        .tail({-0.6f, 0, 0})
        .arms({.ahead = -0.55f, .out = 0.45f, .elbow = 0.1f});
}

/// Side on, with the knees bent and the arms out for balance.
Pose surfing_pose(const MoveRhythm& rhythm) {
    const float wobble = sine(rhythm.time, 0.8f);
    Poser poser;
    for (const Side side : both_sides) {
        poser.arm(side, {.ahead = 0.15f, .out = 1.25f + 0.25f * sign_of(side) * wobble, .elbow = 0.35f});
        poser.leg(side, {.ahead = 0.3f, .out = 0.25f, .knee = 0.55f, .toes_up = 0.25f});
    }
    return poser.hips({0, -0.9f, 0}, {0, -0.2f, 0})
        .back({-0.3f + 0.5f * rhythm.bank, 0.15f, 0.15f + 0.1f * wobble})
        .head({0.25f, 0.75f, 0})
        .ears(0.3f, 0.15f)
        .jaw(0.4f);
}

}  // namespace

quat turned_toward(quat from, quat to, float most) {
    const quat left_to_turn = glm::conjugate(from) * to;
    const float angle = 2 * glm::length(vec3(left_to_turn.x, left_to_turn.y, left_to_turn.z));
    return angle > most ? blend(from, to, most / angle) : to;
}

Pose pose_of(Motion motion, const MoveRhythm& rhythm, float progress) {
    switch (motion) {
        case Motion::gliding: return gliding_pose(rhythm);
        case Motion::swimming: return swimming_pose(rhythm);
        case Motion::floundering: return floundering_pose(rhythm);
        case Motion::climbing: return climbing_pose(rhythm);
        case Motion::mantling: return mantling_pose(progress);
        case Motion::burrowing: return burrowing_pose(progress);
        case Motion::popping_out: return popping_pose(progress);
        case Motion::sitting: return sitting_pose(rhythm);
        case Motion::surfing: return surfing_pose(rhythm);
        case Motion::walking: break;
    }
    return {};
}

void EarShape::add(const EarShape& other, float weight) {
    for (int link = 0; link < links; ++link) {
        spread[link] += weight * other.spread[link];
        sweep[link] += weight * other.sweep[link];
    }
    twist += weight * other.twist;
    attack += weight * other.attack;
    growth += weight * other.growth;
}

quat EarShape::rotation(Side side, int link) const {
    const float inward = -sign_of(side);
    return pitch(attack) * yaw(inward * sweep[link]) * roll(inward * spread[link]) * yaw(inward * twist);
}

EarShape ears_as_wings(Side side, const MoveRhythm& rhythm) {
    EarShape shape{.twist = pi / 2,
                   .attack = core::mix(0.42f, -0.1f, rhythm.dive) + 0.25f * rhythm.flare,
                   .growth = glm::mix(vec3(1.6f, 1.25f, 0.15f), vec3(1, 1, 0.15f), rhythm.dive)};
    for (int link = 0; link < EarShape::links; ++link) {
        // Each wave runs out to the tip, and grows on the way.
        const auto out = static_cast<float>(link);
        const float flex = (0.04f + 0.03f * out) * sine(rhythm.time - 0.12f * out, 0.9f);
        const float flutter = (0.16f + 0.15f * out) * sine(rhythm.time - 0.045f * out + 0.03f * sign_of(side), 4.5f);
        shape.spread[link] =
            1.25f + 0.16f * out + flex + rhythm.lift * (flutter - 0.1f - 0.1f * out) + 0.25f * rhythm.dive * flutter;
        shape.sweep[link] = -0.32f + 0.06f * out + rhythm.dive * (0.85f + 0.12f * out);
    }
    return shape;
}

EarShape ears_afloat(Side side, const MoveRhythm& rhythm) {
    EarShape shape{.spread = {1.8f, 2.6f, 1.85f}, .twist = pi / 2, .growth = {0.3f, 0.55f, 0}};
    for (int link = 0; link < EarShape::links; ++link) {
        const auto out = static_cast<float>(link);
        const float lapping = sine(rhythm.stroke - 0.2f * out + 0.25f * sign_of(side), 1);
        shape.sweep[link] = core::mix(0.15f, 0.7f, rhythm.pace) + 0.08f * out * lapping;
    }
    return shape;
}

}  // namespace anim
