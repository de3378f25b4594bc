#include "sim/lab/animated_subject.hpp"

namespace lab {
namespace {

SeenLeg look_at_leg(const anim::Animator& animator, int index) {
    const anim::Leg& leg = animator.profile().legs[index];
    const anim::Skeleton& skeleton = animator.rig().skeleton;
    const std::span<const anim::Transform> bones = animator.bones();
    const anim::Transform& ankle = bones[leg.ankle];
    const glm::quat girdle = bones[skeleton[leg.hip].parent].rotation;
    return {.hip = bones[leg.hip].position,
            .knee = bones[leg.knee].position,
            .ankle = ankle.position,
            .heel = bones[leg.heel].position,
            .under_ankle = ankle * vec3(0, skeleton[leg.heel].offset.y, 0),
            .toe = bones[leg.toe].position,
            .hinge = girdle * anim::rightward * -leg.bend,
            .girdle_down = girdle * -anim::up,
            .stance = animator.foot(index).planted,
            .shortfall = glm::distance(ankle.position, animator.foot(index).ankle_target)};
}

}  // namespace

anim::GroundProbe probe_of(const physics::World& world) {
    return [&world](vec3 from, float depth) -> std::optional<anim::GroundHit> {
        const std::optional<physics::Hit> hit = world.cast_ray(from, from - anim::up * depth);
        if (!hit) {
            return std::nullopt;
        }
        return anim::GroundHit{hit->point.y, hit->normal};
    };
}

Observation observe(const anim::Animator& animator, const physics::CharacterState& body) {
    Observation seen{.body = body};
    for (int leg = 0; leg < animator.profile().legs.size(); ++leg) {
        seen.legs.push_back(look_at_leg(animator, leg));
    }
    const std::span<const anim::Transform> bones = animator.bones();
    for (int index = 0; index < std::ssize(bones); ++index) {
        const int parent = animator.rig().skeleton[index].parent;
        const glm::quat frame = parent == anim::no_bone ? anim::yaw(body.yaw) : bones[parent].rotation;
        seen.joints.push_back({bones[index].position, glm::conjugate(frame) * bones[index].rotation});
    }
    return seen;
}

AnimatedSubject::AnimatedSubject(const anim::Rig& rig, const physics::World& world)
    : animator_(rig), probe_(probe_of(world)) {}

Observation AnimatedSubject::pose(float dt, const physics::CharacterState& body, const anim::PoseInputs& pose_inputs) {
    const anim::BodyState told{.position = body.position,
                               .velocity = body.velocity,
                               .yaw = body.yaw,
                               .grounded = body.grounded,
                               .crouch = body.crouch};
    animator_.update(dt, told, probe_, pose_inputs);
    return observe(animator_, body);
}

}  // namespace lab
