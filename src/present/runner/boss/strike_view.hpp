// The exchange of fire in a boss fight: tracers, damage numbers, sparks, the bolts that join a shot to its boss, and
// the blasts of its death. Hears tool_collected, boss_projectile_fired, boss_phase_changed and PlayheadCut. Metres and
// seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/particles.hpp"
#include "present/runner/boss/finales.hpp"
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
        float side = 1;  ///< Of the boss, where it lands: 1 for the right and -1 for the left.
        int damage = 0;
        float age = core::long_ago;
    };

    gfx::vec3 target() const;
    gfx::vec3 wound() const;
    gfx::vec3 start_of_lane(int lane) const;
    bool boss_is_ahead() const;
    gfx::Color accent() const;
    void strike(const runner::ToolCollected& tool);
    void flash_muzzle(runner::LaneMask lanes);
    void draw_finale(gfx::DrawList& list) const;
    void draw_bolts(gfx::DrawList& list) const;
    void draw_tracer(gfx::DrawList& list) const;
    void draw_number(gfx::DrawList& list) const;

    const Playhead* playhead_;
    Particles particles_;
    Finales finales_;
    Strike last_;
    runner::LaneMask fired_at_ = 0;
    float since_fired_ = core::long_ago;
    float death_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
