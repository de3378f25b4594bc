// The runs that set a track's medals, played a tick at a time: the author's presses, then `human`, then `expert`.
#pragma once

#include "sim/referee/autopilot.hpp"
#include "sim/referee/tracks/judgement.hpp"
#include "sim/runner/run.hpp"

namespace referee {

class MedalRuns {
public:
    /// Without `bots`, as for a track that is known to be unfair, only the author's run is played.
    MedalRuns(const runner::Rulebook& rules, runner::SharedTrack track, bool bots);

    bool done() const { return !run_; }
    /// Returns its work, as the like of so many presses tried by the planner.
    int step();

    const Medals& medals() const { return medals_; }
    /// Where `human` was hit. That catches what the search for a way leaves out: fights, and what power-ups lead to.
    const std::optional<TrackFault>& fault() const { return fault_; }

private:
    void begin(std::optional<Skill> skill);
    void note_hit();
    void end_run();

    const runner::Rulebook* rules_;
    runner::SharedTrack track_;
    bool bots_;
    runner::Events events_;
    std::optional<runner::Run> run_;
    std::optional<Skill> skill_;  // Empty for the author.
    std::optional<Autopilot> pilot_;
    std::size_t next_press_ = 0;
    Medals medals_;
    std::optional<TrackFault> fault_;
};

}  // namespace referee
