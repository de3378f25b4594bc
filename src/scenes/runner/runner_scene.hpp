// One run down the Corridor, from its intro to game over. The driver plays it, the world and the HUD show it, and this
// decides who gets each press.
#pragma once

#include "scenes/runner/drive/run_driver.hpp"
#include "scenes/runner/hud/hud.hpp"
#include "scenes/runner/hud/quest_news.hpp"
#include "scenes/runner/menus/game_over.hpp"
#include "scenes/runner/menus/pause_menu.hpp"
#include "scenes/runner/post_view.hpp"
#include "scenes/runner/world_view.hpp"

namespace scenes {

class RunnerScene final : public Scene {
public:
    RunnerScene(const Services& services, const runner::RunSetup& setup, bool unranked = false);

    void handle(const platform::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    void interrupt() override;
    void close() override;
    bool wants_pointer() const override { return pause_menu_ || game_over_; }
    std::vector<std::string> debug_lines() const override;

    const runner::Run& run() const { return driver_.run(); }
    const std::optional<GameOver>& game_over() const { return game_over_; }

private:
    void follow_run();

    const Services* services_;
    RunDriver driver_;
    WorldView world_;
    PostView post_;
    Hud hud_;
    QuestNews quest_news_;
    std::optional<PauseMenu> pause_menu_;
    std::optional<GameOver> game_over_;
};

}  // namespace scenes
