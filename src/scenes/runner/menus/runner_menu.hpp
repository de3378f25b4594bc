// The Corridor's own menu: Play, Leaderboard, Return to Main Menu and Quit Game. An open leaderboard has the focus,
// and its runs can be watched or raced.
#pragma once

#include "scenes/runner/menus/backdrop.hpp"
#include "scenes/runner/menus/board_browser.hpp"
#include "scenes/scene.hpp"
#include "scenes/worn_scarf.hpp"
#include "ui/menu.hpp"

namespace scenes {

class RunnerMenu final : public Scene {
public:
    /// Coming `from` a replay, it opens on the leaderboard.
    explicit RunnerMenu(const Services& services, Place from = Place::hub);
    RunnerMenu(const RunnerMenu&) = delete;
    RunnerMenu& operator=(const RunnerMenu&) = delete;

    void handle(const platform::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override { backdrop_.draw(list); }
    void draw_interface(const ui::Canvas& canvas) const override;

    const ui::Menu& menu() const { return menu_; }
    bool board_open() const { return board_open_; }

private:
    bool browsing() const { return board_open_ && !services_->state->leaderboard().entries().empty(); }
    void play() const;
    void toggle_board();
    ui::Response browse(const platform::InputEvent& event);

    const Services* services_;
    Backdrop backdrop_{Backdrop::Pose::fleeing, worn_scarf(services_->story)};
    ui::Menu menu_;
    BoardBrowser browser_;
    bool board_open_ = false;
    float board_shown_ = 0;
};

}  // namespace scenes
