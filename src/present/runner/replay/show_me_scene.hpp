// After a catch: the last seconds as they happened, then the same seconds as the referee plays them, with both sets of
// presses on one timeline, and then an offer to practise from there. Seconds, and grid units.
#pragma once

#include "engine/ui/menu.hpp"
#include "engine/ui/press_guard.hpp"
#include "present/runner/replay/replay_player.hpp"
#include "present/runner/run_views.hpp"
#include "sim/referee/coaching/way_through.hpp"

namespace present {

class ShowMeScene final : public Scene {
public:
    enum class Act : std::uint8_t { what_happened, way_through, offer };

    /// The request must have ended in a catch.
    ShowMeScene(const Services& services, RunRequest request);

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;

    Act act() const { return act_; }
    const runner::Run& run() const { return player_.playhead().run; }
    const ui::Menu& menu() const { return menu_; }

private:
    std::vector<ui::Button> offers();
    void place_offers();
    void begin(Act act);
    void move_on();
    /// In ticks of the last leg.
    core::Ticks act_end() const;
    void draw_title(const ui::Canvas& canvas) const;
    void draw_presses(const ui::Canvas& canvas) const;

    const Services* services_;
    RunRequest request_;
    referee::WayThrough way_;
    core::Ticks leg_start_;  ///< On the replay's whole timeline.
    ReplayPlayer player_;
    RunViews views_;
    ui::Menu menu_{offers()};
    Act act_ = Act::what_happened;
    ui::PressGuard guard_;
    float age_ = 0;    ///< Of the act.
    float ended_ = 0;  ///< Since its last tick.
};

}  // namespace present
