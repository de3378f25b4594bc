// Shows Ship It's tips over play, one at a time, and each only until the player has had time to read it once. The scene
// owns it for a run of that mode, or on a track, where it teaches the moves too. Seconds, and grid units.
#pragma once

#include <set>

#include "data/saves/game_state.hpp"
#include "engine/ui/canvas.hpp"
#include "present/runner/tutorial/tip_moves.hpp"
#include "present/runner/tutorial/tips.hpp"

namespace present {

class TipCard {
public:
    TipCard(saves::GameState& state, const runner::Run& run) : state_(&state), run_(&run) {}

    /// Nothing is shown or learnt unless the player is `at_the_controls`.
    void update(float seconds, bool at_the_controls);
    /// Saves which have been read. That writes a file, so it is for when a slow frame can cost nothing.
    void remember();
    /// It hangs from the top of `room`, or stands on it if that is `at_foot`.
    void draw(const ui::Canvas& canvas, ui::Rect room, bool at_foot) const;

    const std::optional<Tip>& tip() const { return tip_; }
    /// The move that is being taught, which takes the place of any tip.
    std::optional<Question> lesson() const { return moves_.asking(); }

private:
    bool known(const std::string& id) const { return read_.contains(id) || state_->has_learnt(id); }
    std::optional<std::string> next_pass(Answer answer) const;
    void teach_moves(bool at_the_controls);
    void take_up_next();

    saves::GameState* state_;
    const runner::Run* run_;
    std::set<std::string> read_;  ///< And not yet saved.
    MoveTips moves_;
    std::optional<Tip> tip_;
    runner::Phase phase_ = runner::Phase::idle;  ///< That it came up in.
    float age_ = 0;                              ///< Of the tip, or of the quiet since the last.
};

}  // namespace present
