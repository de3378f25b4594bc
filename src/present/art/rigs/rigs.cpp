#include "present/art/rigs/rigs.hpp"

#include "engine/anim/gait/presets.hpp"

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

void add_scarf_end(anim::Skeleton& bones, const std::string& side, anim::vec3 link) {
    std::string parent = "Chest";
    anim::vec3 position{0, 0.9, 0.21};
    for (const char* name : {"Scarf", "ScarfMid", "ScarfEnd", "ScarfTip"}) {
        bones.add(name + side, parent, position);
        parent = name + side;
        position += link;
    }
}

anim::Skeleton hoppy_skeleton() {
    anim::Skeleton bones;
    bones.add("Hips", "", {0, 0.54, 0});
    bones.add("Spine", "Hips", {0, 0.65, 0});
    bones.add("Chest", "Spine", {0, 0.77, 0});
    bones.add("Neck", "Chest", {0, 0.89, -0.01});
    bones.add("Head", "Neck", {0, 0.95, -0.01});
    bones.add_pair("Ear", "Head", {0.105, 1.28, 0});
    bones.add_pair("EarLow", "Ear", {0.135, 1.45, 0});
    bones.add_pair("EarMid", "EarLow", {0.175, 1.625, 0});
    bones.add_pair("EarTip", "EarMid", {0.225, 1.8, 0});
    bones.add("Tail", "Hips", {0, 0.54, 0.2});
    bones.add("TailTip", "Tail", {0, 0.56, 0.4});
    // The ends fan out, so that from behind they frame the tail. Were they equal they would read as a bow tie.
    add_scarf_end(bones, "L", {-0.075, -0.06, 0.085});
    add_scarf_end(bones, "R", {0.16, -0.04, 0.1});
    bones.add_pair("UpperArm", "Chest", {0.19, 0.8, -0.02});
    bones.add_pair("Forearm", "UpperArm", {0.25, 0.655, -0.02});
    bones.add_pair("Hand", "Forearm", {0.29, 0.535, -0.02});
    bones.add_pair("Thigh", "Hips", {0.14, 0.52, 0});
    bones.add_pair("Shin", "Thigh", {0.14, 0.31, -0.11});
    bones.add_pair("Foot", "Shin", {0.14, 0.09, 0.03});
    bones.add_pair("Heel", "Foot", {0.14, 0, 0.1});
    bones.add_pair("Toe", "Foot", {0.14, 0, -0.17});
    return bones;
}

anim::ChainSpec ear(std::string root, float frequency) {
    return {.root = std::move(root),
            .frequency = frequency,
            .damping = 0.35f,
            .limit = 0.5f,
            .inertia = 0.3f,
            .wind = 0.33f};
}

anim::ChainSpec scarf_end(std::string root, float frequency, float flutter) {
    return {.root = std::move(root),
            .frequency = frequency,
            .damping = 0.5f,
            .limit = 0.5f,  // Any freer, and the fall of each bound throws it up across the back of the head.
            .inertia = 0.15f,
            .wind = 0.2f,
            .droop = 0.9f,
            .flutter = flutter};
}

anim::Skeleton hound_skeleton() {
    anim::Skeleton bones;
    bones.add("Hips", "", {0, 0.87, 0.52});
    bones.add("Spine", "Hips", {0, 0.9, 0.18});
    bones.add("Chest", "Spine", {0, 0.9, -0.22});
    bones.add("Neck", "Chest", {0, 0.95, -0.62});
    bones.add("Head", "Neck", {0, 1.09, -1.0});
    bones.add("Jaw", "Head", {0, 0.98, -1.13});
    bones.add_pair("Ear", "Head", {0.14, 1.24, -1.01});
    bones.add("Tail", "Hips", {0, 0.97, 0.7});
    bones.add("TailMid", "Tail", {0, 1.22, 1.02});
    bones.add("TailTip", "TailMid", {0, 1.6, 1.08});
    bones.add_pair("UpperArm", "Chest", {0.29, 0.8, -0.5});
    bones.add_pair("Forearm", "UpperArm", {0.29, 0.48, -0.34});
    bones.add_pair("Hand", "Forearm", {0.29, 0.1, -0.5});
    bones.add_pair("Palm", "Hand", {0.29, 0, -0.44});
    bones.add_pair("Finger", "Hand", {0.29, 0, -0.63});
    bones.add_pair("Thigh", "Hips", {0.23, 0.8, 0.52});
    bones.add_pair("Shin", "Thigh", {0.23, 0.48, 0.345});
    bones.add_pair("Foot", "Shin", {0.23, 0.1, 0.57});
    bones.add_pair("Heel", "Foot", {0.23, 0, 0.625});
    bones.add_pair("Toe", "Foot", {0.23, 0, 0.44});
    return bones;
}

}  // namespace

const anim::Rig& kern_rig() {
    static const anim::Rig rig{.skeleton = kern_skeleton(), .gaits = anim::human_gaits()};
    return rig;
}

const anim::Rig& hoppy_rig() {
    static const anim::Rig rig{
        .skeleton = hoppy_skeleton(),
        .gaits = anim::bounding_gaits(),
        // No two ring alike, so the pairs drift in and out of step.
        .chains = {ear("EarL", 3.2f),
                   ear("EarR", 2.8f),
                   scarf_end("ScarfL", 2.6f, 0.5f),
                   scarf_end("ScarfR", 2.1f, 0.35f),
                   {.root = "Tail", .frequency = 5, .limit = 0.5f, .wind = 0}},
    };
    return rig;
}

const anim::Rig& hound_rig() {
    static const anim::Rig rig{
        .skeleton = hound_skeleton(),
        .gaits = anim::quadruped_gaits(),
        // The tail is stiff, to stay up at a gallop.
        .chains = {{.root = "Tail", .frequency = 3.5f, .limit = 0.35f, .inertia = 0.3f, .wind = 0.15f}},
        .four_legged = true,
    };
    return rig;
}

}  // namespace art
