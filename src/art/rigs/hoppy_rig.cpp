#include "anim/gait/presets.hpp"
#include "art/rigs/rigs.hpp"

namespace art {
namespace {

anim::Skeleton hoppy_skeleton() {
    anim::Skeleton bones;
    bones.add("Hips", "", {0, 0.54, 0});
    bones.add("Spine", "Hips", {0, 0.66, 0});
    bones.add("Chest", "Spine", {0, 0.8, 0});
    bones.add("Neck", "Chest", {0, 0.93, -0.02});
    bones.add("Head", "Neck", {0, 1.0, -0.03});
    bones.add_pair("Ear", "Head", {0.11, 1.33, 0});
    bones.add_pair("EarMid", "Ear", {0.14, 1.56, 0});
    bones.add_pair("EarTip", "EarMid", {0.16, 1.8, 0});
    bones.add("Tail", "Hips", {0, 0.55, 0.22});
    bones.add("TailTip", "Tail", {0, 0.6, 0.4});
    bones.add("Scarf", "Chest", {0.06, 0.93, 0.17});
    bones.add("ScarfMid", "Scarf", {0.06, 0.87, 0.34});
    bones.add("ScarfEnd", "ScarfMid", {0.06, 0.81, 0.51});
    bones.add("ScarfTip", "ScarfEnd", {0.06, 0.75, 0.68});
    bones.add_pair("UpperArm", "Chest", {0.21, 0.86, 0});
    bones.add_pair("Forearm", "UpperArm", {0.26, 0.71, 0});
    bones.add_pair("Hand", "Forearm", {0.29, 0.57, 0});
    bones.add_pair("Thigh", "Hips", {0.14, 0.52, 0});
    bones.add_pair("Shin", "Thigh", {0.14, 0.31, -0.11});
    bones.add_pair("Foot", "Shin", {0.14, 0.09, 0.03});
    bones.add_pair("Heel", "Foot", {0.14, 0, 0.1});
    bones.add_pair("Toe", "Foot", {0.14, 0, -0.17});
    return bones;
}

}  // namespace

const anim::Rig& hoppy_rig() {
    static const anim::Rig rig{
        .skeleton = hoppy_skeleton(),
        .gaits = anim::bounding_gaits(),
        .chains = {{.root = "EarL", .frequency = 3.2f, .damping = 0.35f, .limit = 0.6f, .inertia = 0.35f, .wind = 0.4f},
                   {.root = "EarR", .frequency = 2.9f, .damping = 0.35f, .limit = 0.6f, .inertia = 0.35f, .wind = 0.4f},
                   {.root = "Tail", .frequency = 5, .limit = 0.5f, .wind = 0},
                   {.root = "Scarf",
                    .frequency = 2.5f,
                    .damping = 0.5f,
                    .limit = 0.9f,
                    .inertia = 0.3f,
                    .wind = 2,
                    .droop = 0.9f,
                    .flutter = 0.4f}},
    };
    return rig;
}

}  // namespace art
