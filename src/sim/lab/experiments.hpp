// The lab's experiments: measuring a subject through the script, filming it, and measuring one stride.
#pragma once

#include <functional>

#include "sim/lab/animated_subject.hpp"
#include "sim/lab/drive/trial_run.hpp"
#include "sim/lab/measure/figures.hpp"
#include "sim/lab/measure/stride.hpp"

namespace lab {

/// Poses a creature for a body's state and its motion, some seconds after its last pose.
using Poser = std::function<Observation(float dt, const physics::CharacterState& body, const anim::MoveState& move)>;

/// Enough that even a stance of one tick is seen several times.
int samples_per_tick(const Trial& trial);

/// One row for each of the trial's segments.
std::vector<Figures> measure_trial(const Subject& subject, const Trial& trial, const LabWorld& lab_world,
                                   const Poser& poser);

/// The real animator, on the whole of the subject's script.
CreatureFigures measure_subject(const Subject& subject, const LabWorld& lab_world);

/// The same instants twice over: as the lab sees them, and ready to be drawn.
struct Film {
    static constexpr int frames_per_tick = 16;
    static constexpr double interval = core::tick_seconds / frames_per_tick;

    std::vector<Observation> seen;
    std::vector<anim::MoveAnimator> poses;
};

/// Plays the whole trial, and films its last segment.
Film film_trial(const Subject& subject, const Trial& trial, const LabWorld& lab_world);

/// On the flat at a steady `speed` in m/s, once the gait has settled. Nothing if the feet do not take a whole stride.
std::optional<Stride> measure_stride(Subject subject, float speed);

}  // namespace lab
