// An animator wired to a collision world: a body's state goes in, and an Observation of the posed skeleton comes out.
#pragma once

#include "engine/anim/moves/move_animator.hpp"
#include "sim/lab/measure/observation.hpp"

namespace lab {

/// The world must outlive it.
anim::GroundProbe probe_of(const physics::World& world);
anim::Surroundings surroundings_of(const physics::World& world);

/// What can be seen of any posed animator.
Observation observe(const anim::Animator& animator, const physics::CharacterState& body);
Observation observe(const anim::MoveAnimator& animator, const physics::CharacterState& body);

class AnimatedSubject {
public:
    /// The rig and the world must outlive this.
    AnimatedSubject(const anim::Rig& rig, const physics::World& world);

    /// `dt` is in seconds.
    Observation pose(float dt, const physics::CharacterState& body, const anim::MoveState& move = {},
                     const anim::MoveLayers& layers = {});

    const anim::MoveAnimator& animator() const { return animator_; }

private:
    anim::MoveAnimator animator_;
    anim::Surroundings surroundings_;
};

}  // namespace lab
