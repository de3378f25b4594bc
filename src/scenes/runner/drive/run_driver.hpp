// Plays one run in real time: it turns frames into ticks and presses into inputs, publishes every event through the
// recorder, and keeps the playhead that views draw from. It knows nothing of drawing. Times are in seconds.
#pragma once

#include "referee/autopilot.hpp"
#include "scenes/runner/drive/input_latch.hpp"
#include "scenes/runner/drive/playhead.hpp"
#include "scenes/runner/drive/step_clock.hpp"
#include "scenes/scene.hpp"
#include "storage/run_recorder.hpp"

namespace scenes {

class RunDriver {
public:
    RunDriver(const Services& services, const runner::RunSetup& setup);

    /// Publishes the run's opening events. Call it once, when everything that listens is ready.
    void begin();

    /// Takes the pause and autopilot keys as well as moves.
    void press(const platform::Press& press);
    void advance(double seconds);
    void set_paused(bool paused);
    /// Plays out what is left of a catch at once, so that the score is recorded.
    void finish_catch();

    const Playhead& playhead() const { return playhead_; }
    const runner::Run& run() const { return playhead_.run; }
    bool autopilot_on() const { return autopilot_.has_value(); }
    storage::RunRecorder& recorder() { return recorder_; }

private:
    void toggle_autopilot();
    void step();
    void publish();

    core::EventBus* bus_;
    runner::Events events_;
    Playhead playhead_;
    storage::RunRecorder recorder_;
    StepClock clock_;
    InputLatch latch_;
    referee::Skill skill_;
    std::optional<referee::Autopilot> autopilot_;
};

}  // namespace scenes
