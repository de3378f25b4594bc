// Strides follow Alexander's rule for animals of any size, 2.3 Fr^0.3 hip heights, until the stride rate nears what the
// eye can follow. Past that, all extra speed goes into flight.
#include "engine/anim/gait/presets.hpp"

namespace anim {
namespace {

// clang-format off
const Gait patter{
    .speed = 0.45f, .stride = 1.35f, .duty = 0.62f, .lead = 0.45f, .width = 0.95f,
    .rocker = {.strike = 0.3f, .flat_at = 0.25f, .heel_off = 0.55f, .push = 0.55f},
    .swing = {.follow_through = 0.12f, .paw_back = 0.12f, .lift = {0.18f, 0.16f, 0.1f}, .pitch = {-0.1f, 0.3f}},
    .trunk = {.sink = 0.03f, .bob = {0.035f, 0}, .sway = 0.06f, .hip_turn = 0.12f, .lean = 0.05f, .arm_swing = 0.45f, .elbow = 0.5f},
};

const Gait scamper{
    .speed = 1.1f, .stride = 2.5f, .duty = 0.36f, .lead = 0.42f, .width = 0.85f,
    .rocker = {.strike = 0.2f, .flat_at = 0.25f, .heel_off = 0.4f, .push = 0.8f},
    .swing = {.follow_through = 0.4f, .paw_back = 0.3f, .lift = {0.35f, 0.45f, 0.2f}, .pitch = {-0.9f, 0.3f}},
    .trunk = {.sink = 0.03f, .bob = {-0.07f, 0}, .sway = 0.03f, .hip_turn = 0.14f, .lean = 0.18f, .arm_swing = 0.7f, .elbow = 1.2f},
};

const Gait dash{
    .speed = 2.6f, .stride = 4.6f, .duty = 0.22f, .lead = 0.42f, .width = 0.8f,
    .rocker = {.strike = 0.1f, .flat_at = 0.2f, .heel_off = 0.35f, .push = 0.95f},
    .swing = {.follow_through = 0.6f, .paw_back = 0.5f, .lift = {0.55f, 0.65f, 0.3f}, .pitch = {-1.5f, 0.4f}},
    .trunk = {.sink = 0.02f, .bob = {-0.08f, 0}, .sway = 0.02f, .hip_turn = 0.16f, .lean = 0.3f, .arm_swing = 0.95f, .elbow = 1.3f},
};

// A half-bound, as a hare's: one foot lands just before the other.
const Gait bound{
    .speed = 4.6f, .stride = 9.0f, .duty = 0.125f, .lead = 0.42f, .width = 1.05f, .footfalls = {0, 0.07f},
    .rocker = {.strike = 0.25f, .flat_at = 0.25f, .heel_off = 0.35f, .push = 1.0f},
    .swing = {.follow_through = 0.85f, .paw_back = 0.45f, .lift = {0.85f, 1.1f, 0.65f}, .pitch = {-1.9f, 0.6f}},
    .trunk = {.sink = 0.14f, .leap = 0.62f, .leap_from = 0.09f, .lean = 0.4f, .rock = {0.04f, -0.16f}, .flex = {-0.16f, 0.24f},
                 .arm_swing = 0.9f, .elbow = 0.9f},
};

const Gait flying_bound{
    .speed = 16.5f, .stride = 23.0f, .duty = 0.052f, .lead = 0.42f, .width = 1.05f, .footfalls = {0, 0.05f},
    .rocker = {.strike = 0.2f, .flat_at = 0.25f, .heel_off = 0.35f, .push = 1.05f},
    .swing = {.follow_through = 1.2f, .paw_back = 0.4f, .lift = {1.0f, 1.15f, 0.6f}, .pitch = {-2.4f, 0.3f}},
    .trunk = {.sink = 0.14f, .leap = 0.52f, .leap_from = 0.05f, .lean = 0.65f, .rock = {0.08f, -0.16f}, .flex = {-0.2f, 0.28f},
                 .arm_swing = 1.0f, .elbow = 0.7f},
};

const Gait four_stand{
    .stride = 0.7f, .duty = 0.75f,
    .swing = {.lift = {0.1f, 0.1f, 0.06f}},
    .trunk = {.sink = 0.01f},
};

const Gait four_walk{
    .speed = 0.4f, .stride = 1.33f, .duty = 0.65f, .lead = 0.47f, .width = 0.85f,
    .rocker = {.strike = 0.1f, .heel_off = 0.6f, .push = 0.7f},
    .swing = {.follow_through = 0.12f, .paw_back = 0.12f, .lift = {0.16f, 0.14f, 0.08f}, .pitch = {-0.7f, 0}},
    .trunk = {.sink = 0.03f, .bob = {0.012f, 0}, .sway = 0.02f, .hip_turn = 0.04f},
};

// A fore foot that lands at 1 lands with the hind foot at 0. Writing it so keeps the blend from the walk short.
const Gait trot{
    .speed = 0.9f, .stride = 2.15f, .duty = 0.44f, .lead = 0.46f, .width = 0.75f, .footfalls = {0, 0.5f, 0.5f, 1},
    .rocker = {.heel_off = 0.5f, .push = 0.8f},
    .swing = {.follow_through = 0.25f, .paw_back = 0.25f, .lift = {0.25f, 0.3f, 0.16f}, .pitch = {-1.2f, -0.2f}},
    .trunk = {.sink = 0.04f, .bob = {-0.03f, 0}, .sway = 0.008f, .hip_turn = 0.03f},
};

const Gait gallop{
    .speed = 1.9f, .stride = 3.6f, .duty = 0.26f, .lead = 0.46f, .width = 0.7f, .footfalls = {0, 0.1f, 0.6f, 0.5f},
    .rocker = {.heel_off = 0.45f, .push = 0.9f},
    .swing = {.follow_through = 0.5f, .paw_back = 0.5f, .lift = {0.4f, 0.45f, 0.35f}, .pitch = {-1.5f, -0.1f}},
    .trunk = {.sink = 0.08f, .bob = {-0.03f, -0.02f}, .rock = {0.09f, 0.04f}, .flex = {-0.14f, 0.24f}},
};

const Gait flying_gallop{
    .speed = 11, .stride = 11, .duty = 0.095f, .lead = 0.46f, .width = 0.7f, .footfalls = {0, 0.1f, 0.6f, 0.5f},
    .rocker = {.heel_off = 0.45f, .push = 0.95f},
    .swing = {.follow_through = 0.85f, .paw_back = 0.8f, .lift = {0.6f, 0.5f, 0.55f}, .pitch = {-1.8f, 0}},
    .trunk = {.sink = 0.08f, .bob = {-0.035f, -0.03f}, .rock = {0.09f, 0.05f}, .flex = {-0.16f, 0.32f}},
};
// clang-format on

/// The fastest trot, which is kept up until just before the gallop so that the muddle between them is brief.
Gait fast_trot() {
    Gait gait = trot;
    gait.speed = 1.5f;
    gait.stride = 2.9f;
    gait.duty = 0.35f;
    return gait;
}

}  // namespace

std::vector<Gait> bounding_gaits() {
    const Gait stand{.swing = {.lift = {0.12f, 0.12f, 0.08f}}, .trunk = {.sink = 0.01f, .elbow = 0.4f}};
    return {stand, patter, scamper, dash, bound, flying_bound};
}

std::vector<Gait> quadruped_gaits() {
    return {four_stand, four_walk, trot, fast_trot(), gallop, flying_gallop};
}

}  // namespace anim
