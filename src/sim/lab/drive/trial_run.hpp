// One trial in progress: a subject's body, stepped a tick at a time and interpolated between its last two ticks.
#pragma once

#include <memory>

#include "sim/lab/course.hpp"
#include "sim/lab/drive/body.hpp"
#include "sim/lab/drive/script.hpp"
#include "sim/lab/drive/subject.hpp"

namespace lab {

struct LabWorld {
    physics::World course{build_course().whole()};
    physics::World runway{build_runway()};

    const physics::World& of(const Trial& trial) const { return trial.corridor_speed > 0 ? runway : course; }
};

/// The trials that suit the subject.
Script script_for(const Subject& subject);

/// The body `share` of the way through the move from one state to the next. It is on the ground on the way only if it
/// is at both ends.
physics::CharacterState between(const physics::CharacterState& from, const physics::CharacterState& to, float share);

class TrialRun {
public:
    /// The world must outlive this.
    TrialRun(const Subject& subject, const Trial& trial, const physics::World& world);

    void step(const Controls& controls);
    /// `share` of the way through the last step.
    physics::CharacterState body_at(float share) const { return between(before_, body_->state(), share); }

private:
    std::unique_ptr<Body> body_;
    physics::CharacterState before_;
};

}  // namespace lab
