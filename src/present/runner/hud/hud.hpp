// Everything drawn over a run in play. It reads the playhead, and hears stage_started, bonus_awarded,
// power_up_collected, pursuit_recovered, boss_phase_changed, boss_defeated, boss_retreated, pushed and PlayheadCut.
#pragma once

#include "engine/core/ticks.hpp"
#include "present/runner/hud/intro_card.hpp"
#include "present/runner/hud/pursuit_alert.hpp"
#include "present/runner/hud/ship/ship_hud.hpp"
#include "present/runner/hud/stage_cards.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

/// Who has the controls, which decides the prompts.
enum class Driver : std::uint8_t { player, autopilot, replay };

class Hud {
public:
    Hud(const Playhead& playhead, core::EventBus& bus);

    /// On a track, the score of the next one is shown from then on. They may come at any time.
    void set_medals(const referee::Medals& medals) { medals_ = medals; }
    void update(float seconds);
    void draw(const ui::Canvas& canvas, Driver driver, std::int64_t score_to_beat = 0,
              const TipCard* tips = nullptr) const;

private:
    /// A line of news, shown briefly.
    struct Toast {
        std::string text;
        ui::Color color{1};
        float age = core::long_ago;
    };

    void announce(std::string text, ui::Color color);
    void announce_phase(int phase);
    void draw_toast(const ui::Canvas& canvas) const;
    void draw_dodge_hint(const ui::Canvas& canvas) const;
    void draw_panels(const ui::Canvas& canvas, Driver driver, std::int64_t score_to_beat, bool foot_taken) const;

    const Playhead* playhead_;
    IntroCard intro_;
    StageCards stage_cards_;
    PursuitPanel pursuit_;
    std::optional<ShipHud> ship_;
    std::optional<referee::Medals> medals_;
    Toast toast_;
    int pushed_by_defeat_ = 0;  ///< Points.
    float panels_shown_;        ///< 0 while a cinematic has the screen.
    float since_bonus_ = core::long_ago;
    float since_boss_phase_ = core::long_ago;
    float trailing_health_ = 1;
    core::Listeners listeners_;
};

}  // namespace present
