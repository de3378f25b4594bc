// Stride and duty follow published means for people at 1.33, 2.5, 5.2 and 9 m/s with hips 0.93 m high. The shapes of
// the walk and the jog were fitted to measured joint angles; docs/animation.md gives the sources and how close they
// come.
#include "anim/gait/presets.hpp"

namespace anim {
namespace {

const Gait stand{
    .swing = {.lift = {0.06f, 0.06f, 0.04f}},
    .carriage = {.sink = 0.008f},
};

const Gait walk{
    .speed = 0.44f,
    .stride = 1.62f,
    .duty = 0.63f,
    .lead = 0.36f,
    .width = 0.8f,
    .rocker = {.strike = 0.35f, .flat_at = 0.2f, .heel_off = 0.45f, .push = 1.0f},
    .swing = {.follow_through = 0.2f, .paw_back = 0.15f, .lift = {0.12f, 0.0f, 0.0f}, .pitch = {-0.4f, 0.0f}},
    .carriage = {.sink = 0.025f,
                 .bob = {0.02f, 0.0f},
                 .sway = 0.022f,
                 .hip_turn = 0.08f,
                 .lean = 0.04f,
                 .arm_swing = 0.33f,
                 .elbow = 0.3f},
};

const Gait jog{
    .speed = 0.83f,
    .stride = 2.05f,
    .duty = 0.38f,
    .lead = 0.33f,
    .width = 0.6f,
    .rocker = {.strike = 0.25f, .flat_at = 0.25f, .heel_off = 0.35f, .push = 0.9f},
    .swing = {.follow_through = 0.4f, .paw_back = 0.25f, .lift = {0.25f, 0.4f, 0.0f}, .pitch = {-1.2f, -0.3f}},
    .carriage = {.sink = 0.03f,
                 .bob = {-0.045f, 0.0f},
                 .sway = 0.01f,
                 .hip_turn = 0.1f,
                 .lean = 0.14f,
                 .arm_swing = 0.5f,
                 .elbow = 1.4f},
};

const Gait run{
    .speed = 1.72f,
    .stride = 3.76f,
    .duty = 0.28f,
    .lead = 0.31f,
    .width = 0.5f,
    .rocker = {.strike = 0.08f, .flat_at = 0.15f, .heel_off = 0.3f, .push = 1.05f},
    .swing = {.follow_through = 0.55f, .paw_back = 0.45f, .lift = {0.45f, 0.75f, 0.1f}, .pitch = {-1.9f, -0.4f}},
    .carriage = {.sink = 0.055f,
                 .bob = {-0.04f, 0.005f},
                 .sway = 0.006f,
                 .hip_turn = 0.14f,
                 .lean = 0.22f,
                 .arm_swing = 0.75f,
                 .elbow = 1.45f},
};

const Gait sprint{
    .speed = 2.98f,
    .stride = 4.41f,
    .duty = 0.25f,
    .lead = 0.3f,
    .width = 0.45f,
    .rocker = {.strike = -0.12f, .flat_at = 0.3f, .heel_off = 0.3f, .push = 1.1f},
    .swing = {.follow_through = 0.5f, .paw_back = 0.6f, .lift = {0.55f, 1.0f, 0.35f}, .pitch = {-2.1f, -0.3f}},
    .carriage = {.sink = 0.07f,
                 .bob = {-0.025f, 0.005f},
                 .sway = 0.004f,
                 .hip_turn = 0.16f,
                 .lean = 0.3f,
                 .arm_swing = 1.05f,
                 .elbow = 1.4f},
};

/// The fastest that a walk goes before it breaks into a jog.
Gait brisk_walk() {
    Gait gait = walk;
    gait.speed = 0.6f;
    gait.stride = 1.82f;
    gait.duty = 0.59f;
    gait.carriage.sink += 0.01f;
    gait.carriage.arm_swing = 0.45f;
    gait.carriage.elbow = 0.45f;
    return gait;
}

}  // namespace

std::vector<Gait> human_gaits() {
    return {stand, walk, brisk_walk(), jog, run, sprint};
}

}  // namespace anim
