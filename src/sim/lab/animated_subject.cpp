#include "sim/lab/animated_subject.hpp"

namespace lab {
namespace {

SeenLeg look_at_leg(const anim::Animator& animator, std::span<const anim::Transform> bones, int index) {
    const anim::Leg& leg = animator.profile().legs[index];
    const anim::Skeleton& skeleton = animator.rig().skeleton;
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

Observation observe_bones(const anim::Animator& animator, std::span<const anim::Transform> bones,
                          const physics::CharacterState& body) {
    Observation seen{.body = body};
    for (int leg = 0; leg < animator.profile().legs.size(); ++leg) {
        seen.legs.push_back(look_at_leg(animator, bones, leg));
    }
    for (int index = 0; index < std::ssize(bones); ++index) {
        const int parent = animator.rig().skeleton[index].parent;
        const glm::quat frame = parent == anim::no_bone ? anim::yaw(body.yaw) : bones[parent].rotation;
        seen.joints.push_back({bones[index].position, glm::conjugate(frame) * bones[index].rotation});
    }
    return seen;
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

anim::Surroundings surroundings_of(const physics::World& world) {
    return {probe_of(world), [&world](vec3 from, vec3 to) {
                const std::optional<physics::Hit> hit = world.cast_ray(from, to);
                return hit ? std::optional(anim::FaceHit{hit->point, hit->normal}) : std::nullopt;
            }};
}

Observation observe(const anim::Animator& animator, const physics::CharacterState& body) {
    return observe_bones(animator, animator.bones(), body);
}

Observation observe(const anim::MoveAnimator& animator, const physics::CharacterState& body) {
    Observation seen = observe_bones(animator.walker(), animator.bones(), body);
    seen.in_move = animator.weight_of(anim::Motion::walking) < 1;
    for (const anim::Hold& hold : animator.holds()) {
        seen.holds.push_back({hold.held, hold.point, hold.normal, hold.shortfall});
    }
    return seen;
}

AnimatedSubject::AnimatedSubject(const anim::Rig& rig, const physics::World& world)
    : animator_(rig), surroundings_(surroundings_of(world)) {}

Observation AnimatedSubject::pose(float dt, const physics::CharacterState& body, const anim::MoveState& move,
                                  const anim::MoveLayers& layers) {
    const anim::BodyState told{.position = body.position,
                               .velocity = body.velocity,
                               .yaw = body.yaw,
                               .grounded = body.grounded,
                               .crouch = body.crouch};
    animator_.update(dt, told, move, surroundings_, layers);
    return observe(animator_, body);
}

}  // namespace lab
