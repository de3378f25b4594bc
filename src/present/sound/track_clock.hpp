// Where a run on a track is, and how fast it is going, as the music must follow it. Pauses, countdowns, slow frames,
// the game-speed assist and a replay's speed all show in how far the playhead moves, so it knows of none of them. The
// MusicDirector owns it. Seconds.
#pragma once

#include <array>
#include <optional>

#include "engine/audio/output/time_keeper.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class TrackClock {
public:
    void show(const Playhead& playhead);
    /// The playhead has jumped to `run`, which says nothing of its speed.
    void cut(const runner::Run& run);
    /// Once a frame, after those.
    void update(float seconds);

    const audio::Timeline& timeline() const { return timeline_; }

private:
    audio::Timeline timeline_;
    bool shown_ = false;                     ///< Since the last cut.
    std::optional<double> before_;           ///< The position at the last update.
    std::array<double, 3> speeds_{1, 1, 1};  ///< Of the last frames in which it moved, latest first.
};

}  // namespace present
