// The boss of the fight in progress: works out its pose from the encounter, and shows tools striking it.
// Hears boss_spawned, boss_phase_changed, boss_projectile_fired and tool_collected. Metres and seconds.
#pragma once

#include "scenes/runner/boss/boss_figure.hpp"
#include "scenes/runner/drive/listeners.hpp"
#include "scenes/runner/drive/playhead.hpp"
#include "scenes/runner/world/graybox.hpp"
#include "scenes/runner/world/particles.hpp"

namespace scenes {

class BossView {
public:
    BossView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    /// `seconds` is ambient time, already slowed by the time factor.
    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    void spawn(std::string_view kind);
    void strike(const runner::ToolCollected& tool);
    gfx::vec3 centre() const;
    float formed() const;
    float ruin() const;
    BossPose pose() const;
    void draw_strike(gfx::DrawList& list) const;

    const Playhead* playhead_;
    bool graybox_;
    std::unique_ptr<BossFigure> figure_;  ///< Null for a kind that has none.
    Graybox boxes_;
    Particles particles_;
    float time_ = 0;
    float sway_ = 0;
    float windup_ = 0;
    float health_ = 1;
    float next_spark_ = 0;
    float since_phase_ = long_ago;
    float since_fired_ = long_ago;
    float since_struck_ = long_ago;
    int last_damage_ = 0;
    gfx::vec3 struck_from_{0};
    gfx::Color strike_color_{1};
    Listeners listeners_;
};

}  // namespace scenes
