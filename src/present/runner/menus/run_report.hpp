// What game over says of a run besides its figures: what ended it, the score that it had to beat, and what it earned.
// Hears DamageTaken and QuestCompleted.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/common/scene.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

class RunReport {
public:
    struct Hit {
        std::string name;
        Answer answer = Answer::jump;  ///< What would have got past it.
    };

    /// `board` is the one that the run is for.
    RunReport(const Services& services, const Playhead& playhead, const saves::Leaderboard& board);

    const runner::Run& run() const { return playhead_->run; }

    /// The top of the board as the run began, or 0 if that was empty.
    std::int64_t score_to_beat() const { return score_to_beat_; }
    const std::optional<Hit>& last_hit() const { return last_hit_; }
    /// The missions and quests that were finished, those that give an item first.
    const std::vector<const region::QuestDef*>& earned() const { return earned_; }

private:
    const Playhead* playhead_;
    std::int64_t score_to_beat_ = 0;
    std::optional<Hit> last_hit_;
    std::vector<const region::QuestDef*> earned_;
    core::Listeners listeners_;
};

}  // namespace present
