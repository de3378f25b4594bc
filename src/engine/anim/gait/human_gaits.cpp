// Stride and duty follow published means for people at 1.33, 2.5, 5.2 and 9 m/s with hips 0.93 m high. The shapes of
// the walk and the jog were fitted to measured joint angles; docs/animation.md gives the sources and how close they
// come.
#include "engine/anim/gait/presets.hpp"

namespace anim {
namespace {

const Gait stand{
    .swing = {.lift = {0.06f, 0.06f, 0.04f}},
    .trunk = {.sink = 0.008f},
};

// clang-format off
const Gait walk{
    .speed = 0.44f, .stride = 1.54f, .duty = 0.63f, .lead = 0.42f, .width = 0.9f,
    .rocker = {.strike = 0.45f, .flat_at = 0.35f, .heel_off = 0.595f, .push = 1.19f},
    .swing = {.follow_through = 0.08f, .paw_back = 0.15f, .lift = {0.35f, -0.2f, 0.08f}, .pitch = {-0.26f, 0.31f}},
    .trunk = {.sink = 0.03f, .bob = {0.015f, -0.005f}, .sway = 0.022f, .hip_turn = 0.12f, .lean = 0.04f,
                 .arm_swing = 0.33f, .elbow = 0.3f},
};

const Gait jog{
    .speed = 0.83f, .stride = 2.0f, .duty = 0.38f, .lead = 0.4f, .width = 0.75f,
    .rocker = {.strike = 0.3f, .flat_at = 0.16f, .heel_off = 0.19f, .push = 0.8f},
    .swing = {.follow_through = 0.62f, .paw_back = 0.15f, .lift = {0.22f, 0.31f, 0.09f}, .pitch = {-2.0f, -0.39f}},
    .trunk = {.sink = 0.039f, .bob = {-0.035f, 0.03f}, .sway = 0.01f, .hip_turn = 0.12f, .lean = 0.14f,
                 .arm_swing = 0.55f, .elbow = 1.6f},
};

const Gait run{
    .speed = 1.72f, .stride = 3.76f, .duty = 0.27f, .lead = 0.36f, .width = 0.7f,
    .rocker = {.strike = 0.12f, .flat_at = 0.15f, .heel_off = 0.2f, .push = 1.0f},
    .swing = {.follow_through = 0.7f, .paw_back = 0.35f, .lift = {0.45f, 0.7f, 0.15f}, .pitch = {-2.2f, -0.5f}},
    .trunk = {.sink = 0.06f, .bob = {-0.035f, 0.015f}, .sway = 0.006f, .hip_turn = 0.15f, .lean = 0.22f,
                 .arm_swing = 0.75f, .elbow = 1.6f},
};

const Gait sprint{
    .speed = 2.98f, .stride = 4.41f, .duty = 0.24f, .lead = 0.35f, .width = 0.68f,
    .rocker = {.strike = -0.12f, .flat_at = 0.3f, .heel_off = 0.25f, .push = 1.1f},
    .swing = {.follow_through = 0.6f, .paw_back = 0.55f, .lift = {0.55f, 0.95f, 0.35f}, .pitch = {-2.2f, -0.4f}},
    .trunk = {.sink = 0.07f, .bob = {-0.024f, 0.01f}, .sway = 0.004f, .hip_turn = 0.17f, .lean = 0.3f,
                 .arm_swing = 1.1f, .elbow = 1.55f},
};
// clang-format on

/// The fastest that a walk goes before it breaks into a jog.
Gait brisk_walk() {
    Gait gait = walk;
    gait.speed = 0.6f;
    gait.stride = 1.78f;
    gait.duty = 0.59f;
    gait.trunk.sink += 0.01f;
    gait.trunk.arm_swing = 0.45f;
    gait.trunk.elbow = 0.45f;
    return gait;
}

}  // namespace

std::vector<Gait> human_gaits() {
    return {stand, walk, brisk_walk(), jog, run, sprint};
}

}  // namespace anim
