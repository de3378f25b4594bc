// Plays a replay in real time, at any speed and from any point, and keeps the playhead that views draw from. It
// publishes what a RunDriver would, but for no credit and with no result. Seconds, and ticks over the whole replay.
#pragma once

#include "present/common/scene.hpp"
#include "present/common/step_clock.hpp"
#include "present/runner/drive/playhead.hpp"
#include "sim/referee/coaching/near_miss.hpp"
#include "sim/runner/replay/playback.hpp"

namespace present {

/// What is worth finding on a replay's timeline.
struct Chapters {
    std::vector<core::Ticks> turns;  ///< Where each stage and each fight begins, and a track's checkpoints.
    std::vector<std::pair<core::Ticks, core::Ticks>> fights;
    std::vector<core::Ticks> checkpoints;
    std::vector<core::Ticks> hits;
    core::Ticks elapsed = 0;  ///< The run's own clock at the end, which stands still in intros and the catch.
};

class ReplayPlayer {
public:
    ReplayPlayer(const Services& services, runner::Replay replay);
    ReplayPlayer(const ReplayPlayer&) = delete;
    ReplayPlayer& operator=(const ReplayPlayer&) = delete;

    /// Publishes the opening events. Call it once, when everything that listens is ready.
    void begin();
    /// Shows another replay from `tick` on.
    void load(runner::Replay replay, core::Ticks tick);
    /// It goes no further than `stop_at`.
    void advance(double seconds, core::Ticks stop_at = std::numeric_limits<core::Ticks>::max());
    void seek(core::Ticks tick);

    const Playhead& playhead() const { return playhead_; }
    const runner::Replay& replay() const { return replay_; }
    const Chapters& chapters() const { return chapters_; }
    core::Ticks tick() const { return playback_.tick(); }
    bool done() const { return playback_.done(); }

private:
    void find_chapters();

    const Services* services_;
    runner::Replay replay_;
    runner::Events events_;
    runner::Playback playback_;
    Playhead playhead_;
    std::vector<runner::Playback> bookmarks_;  ///< One a minute, so that a seek never has far to play.
    Chapters chapters_;
    referee::DodgeSpotter spotter_;
    StepClock clock_;
};

}  // namespace present
