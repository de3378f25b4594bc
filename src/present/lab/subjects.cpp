#include "present/lab/subjects.hpp"

#include "engine/anim/rig/locomotion_profile.hpp"
#include "present/art/rigs/rigs.hpp"

namespace present {
namespace {

/// Gives it Kern's paces at the same Froude numbers, and Kern's time to reach them.
lab::Subject paced_like_kern(lab::Subject subject) {
    const float factor =
        anim::LocomotionProfile(*subject.rig).unit_speed / anim::LocomotionProfile(art::kern_rig()).unit_speed;
    subject.paces = subject.paces.scaled(factor);
    subject.settings.acceleration *= factor;
    subject.settings.braking *= factor;
    return subject;
}

}  // namespace

lab::Subject kern_subject() {
    return {.name = "kern", .rig = &art::kern_rig()};
}

lab::Subject hoppy_subject() {
    return paced_like_kern({.name = "hoppy",
                            .rig = &art::hoppy_rig(),
                            .settings = {.height = 1.4f, .crouched_height = 1, .turn_rate = 12},
                            .runs_the_corridor = true,
                            .has_moves = true});
}

lab::Subject hound_subject() {
    return paced_like_kern(
        {.name = "hound",
         .rig = &art::hound_rig(),
         .settings = {.radius = 0.6f, .height = 2, .crouched_height = 1.7f, .step_height = 0.5f, .turn_rate = 5},
         .runs_the_corridor = true});
}

std::array<lab::Subject, 3> lab_subjects() {
    return {kern_subject(), hoppy_subject(), hound_subject()};
}

float size_of(const lab::Subject& subject) {
    float size = subject.settings.height;
    for (const anim::Bone& bone : subject.rig->skeleton.bones()) {
        size = std::max({size, bone.rest.y, 2 * std::abs(bone.rest.z)});
    }
    return size;
}

}  // namespace present
