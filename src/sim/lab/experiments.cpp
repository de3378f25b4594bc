#include "sim/lab/experiments.hpp"

#include "sim/lab/measure/meter.hpp"

namespace lab {
namespace {

/// Steps through the segment, calling `look(dt, body)` at `samples` even instants of each tick.
template <class Look>
void play(TrialRun& trial_run, const Segment& segment, int samples, Look look) {
    const auto dt = static_cast<float>(core::tick_seconds / samples);
    const core::Ticks length = segment.length();
    for (core::Ticks tick = 0; tick < length; ++tick) {
        trial_run.step(segment.controls_at(tick));
        for (int sample = 1; sample <= samples; ++sample) {
            look(dt, trial_run.body_at(static_cast<float>(sample) / static_cast<float>(samples)));
        }
    }
}

}  // namespace

int samples_per_tick(const Trial& trial) {
    return trial.corridor_speed > 0 ? 16 : 4;
}

std::vector<Figures> measure_trial(const Subject& subject, const Trial& trial, const LabWorld& lab_world,
                                   const Poser& poser) {
    TrialRun trial_run(subject, trial, lab_world);
    const int samples = samples_per_tick(trial);
    Meter meter(lab_world.of(trial), samples);
    meter.add(poser(0, trial_run.body_at(1), trial_run.move()));

    std::vector<Figures> rows;
    for (const Segment& segment : trial.segments) {
        play(trial_run, segment, samples,
             [&](float dt, const physics::CharacterState& body) { meter.add(poser(dt, body, trial_run.move())); });
        rows.push_back(meter.figures());
        rows.back().name = segment.name;
        rows.back().footing = segment.footing;
        meter.restart();
    }
    return rows;
}

CreatureFigures measure_subject(const Subject& subject, const LabWorld& lab_world) {
    CreatureFigures creature{subject.name};
    for (const Trial& trial : script_for(subject)) {
        AnimatedSubject animated(*subject.rig, lab_world.of(trial));
        const Poser poser = [&animated](float dt, const physics::CharacterState& body, const anim::MoveState& move) {
            return animated.pose(dt, body, move);
        };
        for (Figures& row : measure_trial(subject, trial, lab_world, poser)) {
            creature.segments.push_back(std::move(row));
        }
    }
    return creature;
}

Film film_trial(const Subject& subject, const Trial& trial, const LabWorld& lab_world) {
    TrialRun trial_run(subject, trial, lab_world);
    AnimatedSubject animated(*subject.rig, lab_world.of(trial));
    animated.pose(0, trial_run.body_at(1));
    Film film;
    for (const Segment& segment : trial.segments) {
        const bool rolling = &segment == &trial.segments.back();
        play(trial_run, segment, Film::frames_per_tick, [&](float dt, const physics::CharacterState& body) {
            Observation seen = animated.pose(dt, body, trial_run.move());
            if (rolling) {
                film.seen.push_back(std::move(seen));
                film.poses.push_back(animated.animator());
            }
        });
    }
    return film;
}

std::optional<Stride> measure_stride(Subject subject, float speed) {
    constexpr double settling_seconds = 4;
    // Two strides of the slowest walk.
    constexpr double filming_seconds = 6;
    subject.paces.sprint = speed;
    const physics::Intent steady{.velocity = {0, -speed}};
    const Trial trial{.start = {0, 0, speed * settling_seconds},
                      .segments = {{"settle", {hold(settling_seconds, steady, subject.paces)}},
                                   {"film", {hold(filming_seconds, steady, subject.paces)}}},
                      .venue = Venue::runway};
    return find_stride(film_trial(subject, trial, LabWorld{}).seen, Film::interval);
}

}  // namespace lab
