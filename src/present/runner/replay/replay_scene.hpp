// Watches a replay, with pause, speed, and a timeline to seek along. Seconds, and grid units.
#pragma once

#include "present/runner/replay/replay_player.hpp"
#include "present/runner/run_views.hpp"

namespace present {

class ReplayScene final : public Scene {
public:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
    static constexpr core::Ticks seek_step = 5 * core::ticks_per_second;

    /// Leaving goes to `from`.
    ReplayScene(const Services& services, runner::Replay replay, Place from);

    void handle(const input::InputEvent& event) override;
    void hold(const input::Held& held) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    void interrupt() override;
    bool in_play() const override { return !paused_ && !player_.done(); }

    const ReplayPlayer& player() const { return player_; }

private:
    void press(const input::Press& press);
    void point(const input::Pointer& pointer);
    void touch(const input::Touch& touch);
    core::Ticks tick_under(float x) const;
    void change_speed(int notches);
    void toggle_pause();
    void set_paused(bool paused);
    void turn_chapter(int direction);
    void seek(core::Ticks tick);

    const Services* services_;
    Place from_;
    ReplayPlayer player_;
    RunViews views_;
    int speed_ = 2;  ///< Into `speeds`.
    bool paused_ = false;
    std::optional<core::Ticks> dragged_to_;  ///< While the timeline is held, which stops the replay.
    std::optional<int> finger_;              ///< The one that holds it, if not the mouse.
    float idle_ = 0;                         ///< Since the viewer last did anything.
    float controls_shown_ = 1;
    bool put_away_ = false;  ///< A tap on the picture has hidden the controls, which cover much of a phone's.
};

}  // namespace present
