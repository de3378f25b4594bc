// A mode's own menu. Classic's has Play, Leaderboard, Return to Main Menu and Quit Game. Ship It's has a severity to
// pick, and its other ways to run in place of Quit Game. An open leaderboard has the focus, and its runs can be watched
// or raced. Left and right then turn to the boards of other severities and rulesets.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/pages/tabbed_panel.hpp"
#include "present/common/scene.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/menus/backdrop.hpp"
#include "present/menus/board_browser.hpp"
#include "present/menus/severity_picker.hpp"

namespace present {

class RunnerMenu final : public Scene {
public:
    /// Coming `from` a replay, it opens on the leaderboard.
    explicit RunnerMenu(const Services& services, Place from = Place::hub, RunKind kind = {});
    RunnerMenu(const RunnerMenu&) = delete;
    RunnerMenu& operator=(const RunnerMenu&) = delete;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    bool wants_text() const override { return panel_ && panel_->page().wants_text(); }

    const ui::Menu& menu() const { return menu_; }
    bool board_open() const { return board_open_; }
    const saves::BoardId& board_id() const { return board_id_; }

private:
    const saves::Leaderboard& board() const { return services_->state.leaderboard({}, board_id_); }
    bool browsing() const { return board_open_ && !board().entries().empty(); }
    /// The mode's boards that can be played on or have been, oldest ruleset first.
    std::vector<saves::BoardId> boards() const;
    std::vector<ui::Button> make_buttons();
    void play() const;
    void open_runs();
    ui::Response turn_board(int step);
    void lay_out();
    void draw_titles(const ui::Canvas& canvas, float board_share) const;
    void draw_prompts(const ui::Canvas& canvas) const;
    void toggle_board();
    ui::Response browse(const input::InputEvent& event);

    const Services* services_;
    runner::RulesetId current_;
    std::optional<SeverityPicker> picker_;  // Ship It's.
    std::optional<TabbedPanel> panel_;
    Backdrop backdrop_{*services_, picker_ ? Backdrop::Pose::shipping : Backdrop::Pose::fleeing};
    ui::Menu menu_;
    BoardBrowser browser_;
    saves::BoardId board_id_;  // Of the one that is shown.
    ui::Rect title_;
    ui::Rect window_;
    ui::Rect board_place_;  // Upright, it covers the title and the buttons.
    bool board_open_ = false;
    float board_shown_ = 0;
};

}  // namespace present
