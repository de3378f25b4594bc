#include "present/menus/board_browser.hpp"

#include <utility>

#include "present/menus/replay_actions.hpp"
#include "present/runner/menus/leaderboard_panel.hpp"

namespace present {

ui::Response BoardBrowser::handle(const input::InputEvent& event, const saves::Leaderboard& board) {
    using enum input::Action;
    const std::vector<saves::LeaderboardEntry>& entries = board.entries();
    const auto count = static_cast<int>(entries.size());
    const int before = std::exchange(rank_, std::min(rank_, count));
    if (const auto* pointer = std::get_if<input::Pointer>(&event)) {
        for (int row = 1; row <= count; ++row) {
            rank_ = leaderboard_row(place_, row).contains({pointer->x, pointer->y}) ? row : rank_;
        }
    }
    if (is_press(event, up) || is_press(event, down)) {
        rank_ = (rank_ - 1 + (is_press(event, up) ? count - 1 : 1)) % count + 1;
    } else if (is_press(event, accept) || is_click(event, leaderboard_row(place_, rank_))) {
        watch_saved(*services_, entries[rank_ - 1].run_id, from_);
        return ui::Response::chosen;
    } else if (is_press(event, demonstrate)) {
        race_saved(*services_, entries[rank_ - 1].run_id);
        return ui::Response::chosen;
    }
    return rank_ == before ? ui::Response::none : ui::Response::moved;
}

}  // namespace present
