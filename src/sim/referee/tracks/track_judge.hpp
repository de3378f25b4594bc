// The referee of a track, which works a slice at a time so that a frame need not wait for it. It has no clock: its work
// is counted in presses tried, so every machine gives the same verdict after the same number of slices.
//
// A track is fair if nothing in it clashes, no trail leads into harm, and a person can get through: from the start,
// also in a mirror, which tells a guess from a way; from each checkpoint; and from any lane after each boss. Last,
// `human` must play it without a hit.
#pragma once

#include <memory>

#include "sim/referee/tracks/judgement.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace referee {

class SearchCache;

class TrackJudge {
public:
    /// About three milliseconds of a desktop's time.
    static constexpr int frame_effort = 900;

    /// The rules must be the track's own, and outlive this.
    explicit TrackJudge(const runner::Rulebook& rules);
    TrackJudge(const TrackJudge&) = delete;
    TrackJudge& operator=(const TrackJudge&) = delete;
    ~TrackJudge();

    /// Drops what it was doing, and starts on this. The catalog must have all that it names.
    void judge(runner::SharedTrack track);
    void work(int effort = frame_effort);

    /// Whether the judgement is of the latest track, with its way and its faults. Fixes and medals may be yet to come,
    /// and with them a fault that only the last two checks find.
    bool judged() const;
    bool done() const { return hearing_ == nullptr; }
    /// Until the latest track is `judged`, this is still of the one before.
    const Judgement& judgement() const { return judgement_; }

private:
    struct Hearing;

    // The checks, in order. Each does a little, adds that to `spent`, and returns whether it has finished.
    bool set_out(int& spent);
    bool find_ways(int& spent);
    bool trace_way(int& spent);
    bool check_trails(int& spent);
    bool give_causes(int& spent);
    bool find_fixes(int& spent);
    bool check_mirror_image(int& spent);
    bool play_for_medals(int& spent);

    const runner::Rulebook* rules_;
    std::unique_ptr<SearchCache> cache_;
    std::unique_ptr<Hearing> hearing_;
    Judgement judgement_;
};

/// All of it at once.
Judgement judge_track(const runner::Rulebook& rules, runner::SharedTrack track);

}  // namespace referee
