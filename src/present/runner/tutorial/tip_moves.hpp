// Teaches jump, roll and change of lane on a track, which a new player may come to before any tutorial: says when a
// hazard calls for one, and sees whether it was made. TipCard owns it, and keeps what has been learnt. Seconds.
#pragma once

#include <functional>

#include "data/saves/career.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// A move is named for this long before its hazard.
inline constexpr double move_tip_seconds = 2;
/// And no longer once it has got Hoppy past this many.
inline constexpr int move_tip_passes = 3;

/// Whether the player has been through the tutorial, or has made the move often in other runs.
bool knows_move(const saves::Career& career, Answer answer);

class MoveTips {
public:
    /// The id of the next pass that a move has yet to make, or nothing once it has been learnt.
    using NextPass = std::function<std::optional<std::string>(Answer)>;

    /// Returns the id of a pass that has just been made.
    std::optional<std::string> update(const runner::Run& run, const NextPass& next_pass);
    /// What to tell the player now. It is nothing once the move is under way.
    std::optional<Question> asking() const {
        return lesson_ && !lesson_->moving ? std::optional(lesson_->question) : std::nullopt;
    }
    void stop() { lesson_.reset(); }

private:
    struct Lesson {
        Question question;
        std::string id;
        int lane = 0;
        int hits = 0;  ///< Taken before it.
        bool moving = false;
        bool made = false;
    };

    std::optional<Lesson> lesson_;
};

/// Of the passes of a move, from 1. Left and right are one move.
std::string move_tip_id(Answer answer, int pass);

}  // namespace present
