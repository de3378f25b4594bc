// The instant that is on screen, somewhere between a run's last two ticks. It is all that views may read of the
// rules. Metres and seconds, in the frame of sim/runner/geometry.hpp.
#pragma once

#include "data/saves/settings.hpp"
#include "engine/core/event_bus.hpp"
#include "engine/gfx/space.hpp"
#include "sim/runner/run.hpp"

namespace present {

inline gfx::vec3 to_vec(const runner::Point& point) {
    return {point.x, point.y, point.z};
}

/// Sent when the playhead has jumped to `run` without the events in between, as in a seek.
struct PlayheadCut {
    const runner::Run* run = nullptr;
};

struct Playhead {
    explicit Playhead(const runner::Run& start) : run(start), before(start) {}

    /// Moves on a tick. `step` is handed the run, and must advance it.
    template <class Step>
    void advance(Step step) {
        before = run;
        step(run);
        last_stride = run.pace().step_distance();
        covered += last_stride;
        ++steps;
    }

    /// The point between Hoppy's feet. A wrap takes no time, so it is never part of the way through one.
    gfx::vec3 hero() const;
    gfx::vec3 place_of(const runner::Hazard& hazard) const;
    gfx::vec3 place_of(const runner::Pickup& pickup) const;
    /// Where a thing is on screen that the rules have at `z`, and that comes at its own `speed` besides the corridor's.
    float z_of(double z, double speed = 0) const;
    /// How far the corridor has scrolled, intros included.
    double scrolled() const;
    /// How fast it is scrolling, in m/s.
    float speed() const;
    /// 0..1 through the end of a release. The rules stop dead there, so the picture brakes ahead of them.
    float braking() const;

    /// Where one of the rules' rising tick counts stands on screen.
    float seconds(core::Ticks clock) const;
    float seconds_since_caught() const { return seconds(run.ticks_since_caught()); }
    /// These are 0..1, and 0 when no such thing is playing.
    float intro_progress() const;
    float cinematic_progress() const;
    runner::CinematicMode cinematic_mode() const;
    /// How fast ambient motion runs: 1, except in the slow motion of a boss's defeat.
    float time_factor() const;

    runner::Run run;
    runner::Run before;  ///< One tick earlier.
    double lag = 0;      ///< 0 shows `run` and 1 shows `before`.
    double covered = 0;
    double last_stride = 0;
    core::Ticks steps = 0;  ///< Like `covered`, it goes only forward, whatever the run does.
    saves::Comfort comfort;
};

/// Publishes the events of the playhead's latest tick, for a run that no `recording::RunRecorder` is keeping.
void publish_unrecorded(core::EventBus& bus, const Playhead& playhead, const runner::Events& events);

}  // namespace present
