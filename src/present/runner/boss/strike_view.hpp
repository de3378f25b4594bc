// The exchange of fire in a boss fight: tracers, damage numbers, muzzle flashes, and the pieces that come off a boss.
// Hears tool_collected, boss_projectile_fired, boss_phase_changed and PlayheadCut. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/particles.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class StrikeView {
public:
    StrikeView(const Playhead& playhead, core::EventBus& bus);

    /// `seconds` is ambient time, already slowed by the time factor.
    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    struct Strike {
        gfx::vec3 from{0};
        gfx::Color color{1};
        int damage = 0;
        float age = core::long_ago;
    };

    gfx::vec3 target() const;
    gfx::Color accent() const;
    void strike(const runner::ToolCollected& tool);
    void flash_muzzle(runner::LaneMask lanes);
    void draw_tracer(gfx::DrawList& list) const;
    void draw_number(gfx::DrawList& list) const;

    const Playhead* playhead_;
    Particles particles_;
    Strike last_;
    float death_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
