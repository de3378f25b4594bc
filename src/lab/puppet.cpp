#include "lab/puppet.hpp"

namespace lab {
namespace {

anim::GroundProbe probe_of(const physics::World& world) {
    return [&world](vec3 from, float depth) -> std::optional<anim::GroundHit> {
        const std::optional<physics::Hit> hit = world.cast_ray(from, from - anim::up * depth);
        if (!hit) {
            return std::nullopt;
        }
        return anim::GroundHit{hit->point.y, hit->normal};
    };
}

}  // namespace

Puppet::Puppet(const anim::Rig& rig, const physics::World& world) : animator_(rig), probe_(probe_of(world)) {}

Observation Puppet::pose(float dt, const physics::CharacterState& body, const anim::Acting& acting) {
    const anim::BodyState told{.position = body.position,
                               .velocity = body.velocity,
                               .yaw = body.yaw,
                               .grounded = body.grounded,
                               .crouch = body.crouch};
    animator_.update(dt, told, probe_, acting);

    Observation seen{.body = body};
    for (int leg = 0; leg < animator_.profile().legs.size(); ++leg) {
        seen.legs.push_back(look_at_leg(leg));
    }
    const std::span<const anim::Transform> bones = animator_.bones();
    for (int index = 0; index < std::ssize(bones); ++index) {
        const int parent = animator_.rig().skeleton[index].parent;
        const glm::quat frame = parent == anim::no_bone ? anim::yaw(body.yaw) : bones[parent].rotation;
        seen.joints.push_back({bones[index].position, glm::conjugate(frame) * bones[index].rotation});
    }
    return seen;
}

SeenLeg Puppet::look_at_leg(int index) const {
    const anim::Leg& leg = animator_.profile().legs[index];
    const anim::Skeleton& skeleton = animator_.rig().skeleton;
    const std::span<const anim::Transform> bones = animator_.bones();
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
            .stance = animator_.foot(index).planted,
            .shortfall = glm::distance(ankle.position, animator_.foot(index).ankle_target)};
}

}  // namespace lab
