// The referee's verdicts on the tracks that a menu shows. They are worked out a slice in each frame, and kept for as
// long as this is.
#pragma once

#include "present/menus/tracks/track_shelf.hpp"
#include "sim/referee/tracks/track_judge.hpp"

namespace present {

class TrackVerdicts {
public:
    /// Works on a playable track for one slice, unless it has its verdict. Returns whether that has just come.
    bool work_on(const TrackEntry& entry);
    /// Null until it is whole. It has no way through.
    const referee::Judgement* of(const TrackEntry& entry) const;

private:
    const runner::Rulebook* rules_ = nullptr;  // Of the judge.
    std::unique_ptr<referee::TrackJudge> judge_;
    runner::SharedTrack before_judge_;
    std::multimap<std::uint64_t, referee::Judgement> verdicts_;  // By digest, which leaves out the author's run.
};

}  // namespace present
