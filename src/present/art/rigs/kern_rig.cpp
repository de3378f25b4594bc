// Kern's skeleton and way of moving. Metres.
#include "engine/anim/gait/presets.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

anim::Skeleton kern_skeleton() {
    anim::Skeleton bones;
    bones.add("Hips", "", {0, 0.97, 0});
    bones.add("Spine", "Hips", {0, 1.09, 0});
    bones.add("Chest", "Spine", {0, 1.27, 0});
    bones.add("Neck", "Chest", {0, 1.48, 0});
    bones.add("Head", "Neck", {0, 1.56, -0.01});
    bones.add("Satchel", "Hips", {0.1, 0.95, 0.165});
    bones.add_pair("UpperArm", "Chest", {0.2, 1.43, 0});
    bones.add_pair("Forearm", "UpperArm", {0.22, 1.14, 0});
    bones.add_pair("Hand", "Forearm", {0.23, 0.89, 0});
    // The human gaits were fitted to these legs, which have an average adult's proportions.
    bones.add_pair("Thigh", "Hips", {0.095, 0.93, 0});
    bones.add_pair("Shin", "Thigh", {0.095, 0.505, 0});
    bones.add_pair("Foot", "Shin", {0.095, 0.08, 0});
    bones.add_pair("Heel", "Foot", {0.095, 0, 0.055});
    bones.add_pair("Toe", "Foot", {0.095, 0, -0.15});
    return bones;
}

}  // namespace

const anim::Rig& kern_rig() {
    static const anim::Rig rig{
        .skeleton = kern_skeleton(),
        .gaits = anim::human_gaits(),
    };
    return rig;
}

}  // namespace art
