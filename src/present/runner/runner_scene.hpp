// One run down the Corridor, from its intro to game over, its ending or a track's result. The driver plays it, the
// world and the HUD show it, and this decides who gets each press.
#pragma once

#include "engine/ui/press_guard.hpp"
#include "present/runner/drive/run_driver.hpp"
#include "present/runner/ending/ending.hpp"
#include "present/runner/hud/quest_news.hpp"
#include "present/runner/menus/game_over.hpp"
#include "present/runner/menus/pause_menu.hpp"
#include "present/runner/menus/track_result.hpp"
#include "present/runner/replay/ghost.hpp"
#include "present/runner/run_views.hpp"

namespace present {

class RunnerScene final : public Scene {
public:
    RunnerScene(const Services& services, RunRequest request);
    RunnerScene(const Services& services, const runner::RunSetup& setup) : RunnerScene(services, RunRequest({setup})) {}

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    void interrupt() override;
    void hide() override;
    void close() override;
    bool has_run_at_stake() const override { return run().state() == runner::State::running; }
    bool wants_pointer() const override { return pause_menu_ || ending_ || game_over_ || track_result_; }
    bool wants_text() const override { return game_over_ && game_over_->naming(); }
    std::vector<std::string> debug_lines() const override;

    const runner::Run& run() const { return driver_.run(); }
    const runner::Replay& replay() const { return driver_.replay(); }
    const std::optional<GameOver>& game_over() const { return game_over_; }
    const std::optional<TrackResult>& track_result() const { return track_result_; }
    /// There until it gives way to `game_over`.
    const std::optional<Ending>& ending() const { return ending_; }
    const std::optional<TipCard>& tips() const { return tips_; }
    const std::optional<Ghost>& ghost() const { return ghost_; }

private:
    bool takes_retry() const;
    void handle_after_run(const input::InputEvent& event);
    bool tip_fills_foot(const ui::Grid& grid) const;
    void follow_run();
    void follow_track();
    static void draw_restart_button(const ui::Canvas& canvas);
    void draw_quest_news(const ui::Canvas& canvas, std::int64_t score_to_beat) const;
    void draw_play(const ui::Canvas& canvas) const;

    const Services* services_;
    RunRequest request_;
    RunDriver driver_;
    RunViews views_;
    std::optional<runner::Replay> best_run_;  ///< On a track, the ghost unless the request has one.
    std::optional<Ghost> ghost_;
    QuestNews quest_news_;
    std::optional<TipCard> tips_;
    RunReport report_;
    ui::PressGuard guard_;  ///< For the menus that open by themselves, under a player who is still steering.
    std::optional<PauseMenu> pause_menu_;
    std::optional<Ending> ending_;
    std::optional<GameOver> game_over_;
    std::optional<TrackResult> track_result_;
    float countdown_;  ///< Seconds for which a run that is taken up in the middle stands still. None on a track.
};

}  // namespace present
