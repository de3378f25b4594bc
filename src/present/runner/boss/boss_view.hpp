// The boss of the fight in progress: works out its pose from the encounter. Through a cinematic that pose depends on
// progress alone. Hears boss_spawned, boss_phase_changed, boss_attack_committed, boss_projectile_fired,
// tool_collected, bolt_landed and PlayheadCut. Metres and seconds.
#pragma once

#include <map>

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/graybox.hpp"
#include "present/runner/boss/duel_view.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The middle of the space that a boss may fill.
gfx::vec3 boss_home(const runner::Tuning& tuning);
/// How far to the right of its home the boss has drifted, or in Ship It is leaning; 0 unless a fight is under way.
float boss_sway(const Playhead& playhead);
/// 0..1 through the death of the boss; 0 while it lives, or if there is none.
float death_progress(const Playhead& playhead);

class BossView {
public:
    BossView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    /// `seconds` is ambient time, already slowed by the time factor.
    void update(float seconds);
    void draw(gfx::DrawList& list) const;
    /// There must be an encounter.
    BossPose pose() const;

private:
    /// What has lately happened in the fight. It stands still outside the fight itself.
    struct Memory {
        float time = 0;
        float sway = 0;
        float lean = 0;
        float mark_x = 0;
        float shoulder = 1;  ///< The side of Hoppy that it keeps to when behind.
        float flank = 0;
        float might = 1;  ///< Of the latest hit.
        float windup = 0;
        float aim = 0;
        float health = 1;
        float health_before = 1;
        float since_phase = core::long_ago;
        float since_committed = core::long_ago;
        float since_fired = core::long_ago;
        float since_hurt = core::long_ago;
        float since_resisted = core::long_ago;
    };

    /// Null in graybox.
    const BossFigure* figure() const;
    void remember_sway();
    /// In Ship It, moves it toward the weak lane, and toward its place behind Hoppy.
    void follow_duel(float seconds);
    void take_hit(float might);
    StationMix station() const;
    BossPose fighting_pose() const;

    const Playhead* playhead_;
    /// All are built with the view, so that no frame of play pays for one.
    std::map<const runner::BossDef*, std::unique_ptr<BossFigure>> figures_;
    Graybox boxes_;
    std::optional<DuelView> duel_;  ///< Only in Ship It.
    Memory memory_;
    core::Listeners listeners_;
};

}  // namespace present
