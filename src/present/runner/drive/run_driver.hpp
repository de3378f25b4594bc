// Plays one run in real time: it turns frames into ticks and presses into inputs, publishes every event through the
// recorder, and keeps the playhead that views draw from. It knows nothing of drawing. Times are in seconds.
#pragma once

#include "data/recording/run_recorder.hpp"
#include "present/common/scene.hpp"
#include "present/common/step_clock.hpp"
#include "present/runner/drive/input_latch.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/drive/run_stats.hpp"
#include "sim/referee/autopilot.hpp"

namespace present {

class RunDriver {
public:
    /// Takes up from the end of what the request has played.
    RunDriver(const Services& services, const RunRequest& request);
    RunDriver(const Services& services, const runner::RunSetup& setup) : RunDriver(services, RunRequest({setup})) {}

    /// Publishes the run's opening events. Call it once, when everything that listens is ready.
    void begin();

    /// Takes the pause and autopilot keys as well as moves.
    void press(const input::Press& press);
    void advance(double seconds);
    void set_paused(bool paused);
    /// Records the run however far it has got. What is left of a catch or a release is played out at once.
    void close();

    const Playhead& playhead() const { return playhead_; }
    const runner::Run& run() const { return playhead_.run; }
    bool autopilot_on() const { return autopilot_.has_value(); }
    recording::RunRecorder& recorder() { return recorder_; }
    const recording::RunRecorder& recorder() const { return recorder_; }
    const runner::Replay& replay() const { return recorder_.replay(); }

private:
    void toggle_autopilot();
    void step();
    void publish();
    bool credited() const;
    void publish_credit() const;
    void settle_career();

    const Services* services_;
    runner::Events events_;
    Playhead playhead_;
    recording::RunRecorder recorder_;
    RunStats stats_;
    StepClock clock_;
    InputLatch latch_;
    referee::Skill skill_;
    std::optional<referee::Autopilot> autopilot_;
    bool runs_on_;          ///< From a release, and so is no new run.
    bool unsaved_ = false;  ///< Whether it has been played since it was last recorded.
};

}  // namespace present
