// What lasts from one attempt at a track to the next: the referee's verdict, which is worked out a slice a frame, and
// the player's best run. Each scene takes it over from the last, through its request. Seconds.
#pragma once

#include <memory>
#include <optional>

#include "data/recording/run_recorder.hpp"
#include "present/common/scene.hpp"
#include "sim/referee/tracks/track_judge.hpp"

namespace present {

class TrackVisit {
public:
    /// The request with a visit of its own, if it is on a track. The one that it came with loses its referee, since a
    /// route may be kept for longer than the rules that the referee reads.
    static RunRequest take_over(const Services& services, RunRequest request);

    TrackVisit(const Services& services, const runner::Replay& run);

    /// Once a frame, with that frame's length. In play it does little, and nothing after a slow frame.
    void work(double seconds, bool in_play);
    /// Call once the run has its result, and again as the verdict comes. Awards medals and keeps a new best run.
    void settle(const recording::RunRecorder& recorder);

    const runner::TrackDef& track() const { return track_->def(); }
    /// Nothing until the referee has done.
    const std::optional<referee::Medals>& medals() const { return medals_; }
    bool fair() const { return fair_; }
    referee::Medal held() const { return state_->medal_on(track_->digest()); }
    const std::optional<runner::Replay>& best_run() const { return best_run_; }
    /// The best that the player knows they hold.
    referee::Medal shown() const { return shown_; }
    /// Whether the player has yet to be shown that they won it. They then have been.
    bool take_as_news(referee::Medal medal);

private:
    saves::GameState* state_;
    const runner::Rulebook* rules_;
    runner::SharedTrack track_;
    std::shared_ptr<referee::TrackJudge> judge_;  ///< Null once the visit has been taken over.
    std::optional<referee::Medals> medals_;
    bool fair_ = false;
    std::optional<runner::Replay> best_run_;
    referee::Medal shown_;
};

}  // namespace present
