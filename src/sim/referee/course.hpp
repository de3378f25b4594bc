// The road ahead restated in time: on which ticks each thing will be level with Hoppy, and what space it fills then.
// The planner works on this alone. Tick 1 is the next step. Metres.
#pragma once

#include <span>

#include "sim/referee/sight.hpp"
#include "sim/referee/terrain.hpp"

namespace referee {

/// What a mark asks for, beyond being kept out of or touched.
enum class Want : std::uint8_t {
    plain,
    commit,   ///< A prize of a commit's size.
    lane,     ///< As a prize, to be in its lane at any height. As an obstacle, to be in another.
    rolling,  ///< As a prize, to roll into it. As an obstacle, it does no harm to a roll.
    press,    ///< A prize that is had by pressing `button`, from the tick `when.first`.
};

/// An obstacle to keep out of, or a prize to touch.
struct Mark {
    runner::TickSpan when;
    runner::Box box;  ///< An obstacle counts as level with Hoppy throughout `when`. A prize is a point.
    bool prize = false;
    Ticks shown_at = 0;  ///< When it came on screen. Only the proofs, which lay out the future, set this.
    Want want = Want::plain;
    runner::Button button{};
};

class Course {
public:
    /// Keeps the marks in order of arrival.
    void add(const Mark& mark);

    const Mark* begin() const { return marks_.begin(); }
    const Mark* end() const { return marks_.end(); }
    bool empty() const { return marks_.empty(); }
    int room() const { return marks_.room(); }

    template <class Predicate>
    void erase_if(Predicate doomed) {
        marks_.erase_if(doomed);
    }

private:
    core::FixedVector<Mark, 104> marks_;  // As much as a `Sight` can hold, trails aside.
};

/// What it takes to have one thing, such as a whole trail.
using Marks = core::FixedVector<Mark, runner::max_trail_commits + runner::max_trail_presses>;

/// To be in a lane on a tick or, unless `prize`, out of it.
Mark lane_mark(const runner::Tuning& tuning, int lane, Ticks tick, bool prize = true);

/// Narrows a timed hazard's box to the states that it will be in, if tick 0 is at `elapsed`. False if it will be off
/// throughout.
bool fit_to_beam(const runner::HazardDef& shape, Ticks elapsed, Mark& mark);

/// Turns places on the track into marks, by the rules' own forecast of the corridor's speed.
class ArrivalForecast {
public:
    /// How far it looks. Anything that arrives later yields no mark.
    static constexpr Ticks reach = 720;

    ArrivalForecast(const runner::Tuning& tuning, const runner::Pace& pace, Ticks elapsed);

    /// Nothing for a beam that will be off as it passes.
    std::optional<Mark> obstacle(const SeenHazard& hazard);
    std::optional<Mark> prize(runner::Point centre);
    /// The trail's commits from the one at index `first`, and its presses for a player with that `jitter`.
    Marks trail(const SeenTrail& seen, int first, Ticks jitter);
    Terrain terrain(const runner::Track::Decks& decks, const std::optional<runner::Zone>& set_piece);

    /// The first tick by which the corridor will have covered `distance`, helped by a thing's own `speed`,
    /// or `reach`.
    Ticks arrival(double distance, double speed = 0);

private:
    /// By `tick`, which must have been reached.
    double covered(Ticks tick, double speed) const { return covered_[tick] + speed * core::to_seconds(tick); }

    const runner::Tuning& tuning_;
    runner::Forecast forecast_;
    Ticks elapsed_;
    core::FixedVector<double, reach + 1> covered_;  // By tick, filled only as far as has been asked.
};

}  // namespace referee
