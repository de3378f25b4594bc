// The tutorial as it is played: the real rules on a short track of its own, which stands still in front of each hazard
// until the right move is made. No other press does anything, so nobody can be hit. Seconds.
#pragma once

#include "engine/core/enum_set.hpp"
#include "present/common/scene.hpp"
#include "present/common/step_clock.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// In `saves::Career::met`, once it has been finished or skipped.
inline constexpr const char* tutorial_id = "tutorial";

class Lessons {
public:
    explicit Lessons(const Services& services);
    Lessons(const Lessons&) = delete;
    Lessons& operator=(const Lessons&) = delete;

    /// Publishes the opening events. Call it once, when everything that listens is ready.
    void begin();
    /// Returns whether it was the move asked for. One that comes early waits for its moment.
    bool answer(Answer given);
    /// Returns how much time has passed in the corridor.
    float advance(double seconds);

    /// What is being asked now, if anything.
    std::optional<Answer> asking() const;
    bool learnt(Answer answer) const { return learnt_.has(answer); }
    bool finished() const;
    const Playhead& playhead() const { return playhead_; }

private:
    std::optional<Question> open_question() const;
    void step(runner::Input input);

    core::EventBus* bus_;
    runner::Rulebook rules_;
    runner::Events events_;
    Playhead playhead_;
    StepClock clock_;
    bool answered_ = false;
    bool answered_twice_ = false;
    int cleared_ = 0;  ///< The id of the last hazard to be jumped or rolled under.
    core::EnumSet<Answer> learnt_;
};

}  // namespace present
