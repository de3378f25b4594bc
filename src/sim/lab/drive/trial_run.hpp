// One trial in progress: a subject's body, stepped a tick at a time and interpolated between its last two ticks.
// The character controller carries it on the course, a region's Traversal in the playground, and the runner's own rules
// in the Corridor. Metres and m/s, in the frame of engine/physics/character.hpp.
#pragma once

#include "sim/lab/course.hpp"
#include "sim/lab/drive/script.hpp"
#include "sim/lab/drive/subject.hpp"
#include "sim/lab/moves/move_state_of.hpp"
#include "sim/lab/moves/playground.hpp"
#include "sim/runner/hero/player.hpp"

namespace lab {

struct LabWorld {
    physics::World course{build_course().whole()};
    physics::World runway{build_runway()};
    region::Land land{playground::record()};

    const physics::World& of(const Trial& trial) const;
};

/// The trials that suit the subject.
Script script_for(const Subject& subject);

/// The body `share` of the way through the move from one state to the next. It is on the ground on the way only if it
/// is at both ends.
physics::CharacterState between(const physics::CharacterState& from, const physics::CharacterState& to, float share);

class TrialRun {
public:
    /// The world must outlive this.
    TrialRun(const Subject& subject, const Trial& trial, const LabWorld& lab_world);

    void step(const Controls& controls);
    /// `share` of the way through the last step.
    physics::CharacterState body_at(float share) const { return between(before_, body_, share); }
    const anim::MoveState& move() const { return move_; }

private:
    /// Along -Z at a steady speed, in the lanes of the shipped tuning.
    void step_in_corridor(input::Actions pressed);
    /// Crouching beside a hole dives into it.
    void step_in_playground(const Controls& controls);

    Paces paces_;
    std::optional<physics::Character> character_;  ///< Empty in the Corridor.
    const region::Land* land_;
    std::optional<region::Traversal> traversal_;  ///< Only in the playground.
    bool can_swim_;
    anim::MoveState move_;
    runner::Tuning tuning_;
    runner::Player player_;
    double corridor_z_;
    double corridor_speed_;
    physics::CharacterState body_;
    physics::CharacterState before_;
};

}  // namespace lab
