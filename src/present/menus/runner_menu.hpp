// The Corridor's own menu: Play, Leaderboard, Return to Main Menu and Quit Game. An open leaderboard has the focus,
// and its runs can be watched or raced. Left and right turn to the boards of other rulesets.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/scene.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/menus/backdrop.hpp"
#include "present/menus/board_browser.hpp"

namespace present {

/// A Classic run, which for a new player begins with the tutorial.
Route classic_run(const Services& services);

class RunnerMenu final : public Scene {
public:
    /// Coming `from` a replay, it opens on the leaderboard.
    explicit RunnerMenu(const Services& services, Place from = Place::hub);
    RunnerMenu(const RunnerMenu&) = delete;
    RunnerMenu& operator=(const RunnerMenu&) = delete;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;

    const ui::Menu& menu() const { return menu_; }
    bool board_open() const { return board_open_; }
    const runner::RulesetId& board_ruleset() const { return ruleset_; }

private:
    const saves::Leaderboard& board() const { return services_->state.leaderboard({}, ruleset_); }
    bool browsing() const { return board_open_ && !board().entries().empty(); }
    /// The current one and all that have a board, oldest first.
    std::vector<runner::RulesetId> rulesets() const;
    ui::Response turn_board(int step);
    void lay_out();
    void draw_prompts(const ui::Canvas& canvas) const;
    void toggle_board();
    ui::Response browse(const input::InputEvent& event);

    const Services* services_;
    Backdrop backdrop_{*services_, Backdrop::Pose::fleeing};
    ui::Menu menu_;
    BoardBrowser browser_;
    runner::RulesetId ruleset_ = services_->rules.ruleset;  // Of the board that is shown.
    ui::Rect title_;
    ui::Rect window_;
    ui::Rect board_place_;  // Upright, it covers the title and the buttons.
    bool board_open_ = false;
    float board_shown_ = 0;
};

}  // namespace present
