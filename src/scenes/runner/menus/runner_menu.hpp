// The Corridor's own menu: Play, Leaderboard, Return to Main Menu and Quit Game.
#pragma once

#include "scenes/runner/menus/backdrop.hpp"
#include "scenes/scene.hpp"
#include "scenes/worn_scarf.hpp"
#include "ui/menu.hpp"

namespace scenes {

class RunnerMenu final : public Scene {
public:
    explicit RunnerMenu(const Services& services);
    RunnerMenu(const RunnerMenu&) = delete;
    RunnerMenu& operator=(const RunnerMenu&) = delete;

    void handle(const platform::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override { backdrop_.draw(list); }
    void draw_interface(const ui::Canvas& canvas) const override;

    const ui::Menu& menu() const { return menu_; }
    bool board_open() const { return board_open_; }

private:
    void toggle_board();

    const Services* services_;
    Backdrop backdrop_{Backdrop::Pose::fleeing, worn_scarf(services_->story)};
    ui::Menu menu_;
    bool board_open_ = false;
    float board_shown_ = 0;
};

}  // namespace scenes
