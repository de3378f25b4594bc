// Runs of the Corridor played unseen by the autopilot, at a person's reflexes, for the sake of the quests that wait on
// deeds. It is the quest bot's other half. Sends the runs' events and the story's.
#pragma once

#include "present/runner/drive/deeds.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace present {

class DeedRuns {
public:
    /// Both must outlive this.
    DeedRuns(region::Story& story, core::EventBus& bus) : story_(&story), bus_(&bus), deeds_(story, bus) {}

    /// One run, on the next seed, until it ends or no quest waits on it. It is of Ship It if a quest needs that.
    void play(const runner::Rulebook& classic, const runner::Rulebook* ship);

    int runs() const { return runs_; }
    core::Ticks ticks() const { return ticks_; }

private:
    /// Whether a quest is at a step that only Ship It can meet, or with `of_ship` false at one of the others.
    bool awaited(bool of_ship) const;

    region::Story* story_;
    core::EventBus* bus_;
    Deeds deeds_;
    int runs_ = 0;
    core::Ticks ticks_ = 0;
    std::optional<double> last_score_;  ///< Of the run before, which stands for a ghost.
};

}  // namespace present
