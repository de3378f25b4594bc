// The Deadline's skeleton and way of moving. Metres.
#include "engine/anim/gait/presets.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

anim::Skeleton hound_skeleton() {
    anim::Skeleton bones;
    bones.add("Hips", "", {0, 1.2, 0.7});
    bones.add("Spine", "Hips", {0, 1.25, 0.25});
    bones.add("Chest", "Spine", {0, 1.25, -0.3});
    bones.add("Neck", "Chest", {0, 1.33, -1.0});
    bones.add("Head", "Neck", {0, 1.45, -1.38});
    bones.add("Jaw", "Head", {0, 1.26, -1.58});
    bones.add_pair("Ear", "Head", {0.24, 1.69, -1.44});
    bones.add("Tail", "Hips", {0, 1.35, 0.95});
    bones.add("TailMid", "Tail", {0, 1.55, 1.3});
    bones.add("TailTip", "TailMid", {0, 1.85, 1.55});
    bones.add_pair("UpperArm", "Chest", {0.52, 1.1, -0.7});
    bones.add_pair("Forearm", "UpperArm", {0.52, 0.66, -0.48});
    bones.add_pair("Hand", "Forearm", {0.52, 0.14, -0.7});
    bones.add_pair("Palm", "Hand", {0.52, 0, -0.62});
    bones.add_pair("Finger", "Hand", {0.52, 0, -0.88});
    bones.add_pair("Thigh", "Hips", {0.4, 1.1, 0.7});
    bones.add_pair("Shin", "Thigh", {0.4, 0.66, 0.46});
    bones.add_pair("Foot", "Shin", {0.4, 0.14, 0.76});
    bones.add_pair("Heel", "Foot", {0.4, 0, 0.84});
    bones.add_pair("Toe", "Foot", {0.4, 0, 0.58});
    return bones;
}

}  // namespace

const anim::Rig& hound_rig() {
    static const anim::Rig rig{
        .skeleton = hound_skeleton(),
        .gaits = anim::quadruped_gaits(),
        .chains = {{.root = "Tail", .frequency = 2.5f, .limit = 0.5f, .inertia = 0.4f, .wind = 0.5f}},
        .four_legged = true,
    };
    return rig;
}

}  // namespace art
