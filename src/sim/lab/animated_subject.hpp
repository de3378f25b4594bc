// An animator wired to a collision world: a body's state goes in, and an Observation of the posed skeleton comes out.
#pragma once

#include "engine/anim/animator.hpp"
#include "sim/lab/measure/observation.hpp"

namespace lab {

/// The world must outlive it.
anim::GroundProbe probe_of(const physics::World& world);

/// What can be seen of any posed animator.
Observation observe(const anim::Animator& animator, const physics::CharacterState& body);

class AnimatedSubject {
public:
    /// The rig and the world must outlive this.
    AnimatedSubject(const anim::Rig& rig, const physics::World& world);

    /// `dt` is in seconds.
    Observation pose(float dt, const physics::CharacterState& body, const anim::PoseInputs& pose_inputs = {});

    const anim::Animator& animator() const { return animator_; }

private:
    anim::Animator animator_;
    anim::GroundProbe probe_;
};

}  // namespace lab
