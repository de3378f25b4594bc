// The lab as it is watched: one subject going round its script, or steered by hand, with the meter running. The body
// moves a tick at a time, and the pose follows it at whatever rate frames are drawn.
#pragma once

#include "sim/lab/animated_subject.hpp"
#include "sim/lab/drive/trial_run.hpp"
#include "sim/lab/measure/meter.hpp"

namespace lab {

class LabSession {
public:
    /// Starts on the script. The world must outlive this.
    LabSession(Subject subject, const LabWorld& lab_world);

    /// Leaves the script, where the creature stands. From the Corridor it returns to the course.
    void take_over();
    /// Returns to the script, at the start of its next trial.
    void next_trial();

    /// One tick. The script takes no notice of `controls`.
    void step(const Controls& controls);
    /// Poses the creature `share` of the way through the last tick, `seconds` after the last pose.
    void show(float seconds, float share, const anim::MoveLayers& layers);

    const Subject& subject() const { return subject_; }
    bool scripted() const { return scripted_; }
    bool in_corridor() const { return script_[trial_].corridor_speed > 0; }
    const Trial& trial() const { return script_[trial_]; }
    /// Goes up whenever the creature is put somewhere new.
    int placements() const { return placements_; }
    std::string_view segment_name() const { return script_[trial_].segments[segment_].name; }
    const physics::World& world() const { return lab_world_->of(script_[trial_]); }

    const anim::MoveAnimator& animator() const { return animated_.animator(); }
    const Observation& seen() const { return seen_; }
    /// It covers the present segment, or all that has been steered.
    const Meter& meter() const { return meter_; }

private:
    void start(std::size_t trial);

    Subject subject_;
    const LabWorld* lab_world_;
    Script script_;
    std::size_t trial_ = 0;
    std::size_t segment_ = 0;
    core::Ticks tick_ = 0;  ///< Into the segment.
    bool scripted_ = true;
    int placements_ = 0;
    TrialRun trial_run_;
    AnimatedSubject animated_;
    Meter meter_;
    Observation seen_;
};

}  // namespace lab
