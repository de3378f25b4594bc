// What Ship It adds to a boss fight: the weak point, the bolts that fly at it and what they do, floods, locks, and the
// shots that a boss lobs when it is not ahead. BossView owns it. Hears bolt_landed, weak_point_moved, lane_freed and
// PlayheadCut. Metres and seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/core/ticks.hpp"
#include "present/common/particles.hpp"
#include "present/runner/boss/floods.hpp"
#include "present/runner/boss/locks.hpp"
#include "present/runner/boss/weak_point.hpp"

namespace present {

/// A shot that is lobbed leaves the boss this long before the rules fire it.
inline constexpr float lob_seconds = 0.45f;

/// Where a shot is on its way from `mouth` to where the rules start it, `left` seconds before they do.
gfx::vec3 lobbed_place(gfx::vec3 mouth, const runner::Shot& shot, float left);

class DuelView {
public:
    DuelView(const Playhead& playhead, core::EventBus& bus);

    /// `seconds` is ambient time. There must be a duel, and `boss` is the pose of its boss.
    void update(float seconds, const BossPose& boss);
    void draw(gfx::DrawList& list, const BossPose& boss) const;

private:
    struct Memory {
        float time = 0;
        runner::BoltLanded landed;
        bool burst_due = false;
        float since_landed = core::long_ago;
        float since_moved = core::long_ago;
        std::array<float, runner::lane_count> since_freed{core::long_ago, core::long_ago, core::long_ago};
    };

    DuelMoment moment_of(const BossPose& boss) const;
    void burst(const DuelMoment& moment);
    void draw_bolts(gfx::DrawList& list, const DuelMoment& moment) const;
    void draw_lobs(gfx::DrawList& list, const DuelMoment& moment) const;
    void draw_landing(gfx::DrawList& list, const DuelMoment& moment) const;

    const Playhead* playhead_;
    WeakPoint weak_point_;
    Floods floods_;
    Locks locks_;
    std::vector<gfx::Mesh> tokens_;  ///< For each tool of the catalog.
    gfx::Mesh ball_ = art::shot_ball();
    Particles particles_;
    Memory memory_;
    core::Listeners listeners_;
};

}  // namespace present
