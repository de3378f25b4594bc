// The banner that opens a stage of Classic and the card that closes it, timed by the run's ticks so that a pause holds
// them. Hears stage_started, stage_cleared, tool_collected, boss_defeated, boss_retreated and PlayheadCut.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class StageCards {
public:
    StageCards(const Playhead& playhead, core::EventBus& bus);

    /// 0..1. It is 0 before the player needs to see the first hazard, and throughout a boss retry.
    float banner_presence() const;
    void draw(const ui::Canvas& canvas) const;

private:
    struct Outcome {
        const char* label;
        int bonus;
    };

    void draw_banner(const ui::Canvas& canvas) const;
    void draw_clear_card(const ui::Canvas& canvas) const;

    const Playhead* playhead_;
    core::Ticks stage_began_ = 0;
    core::Ticks stage_lasted_ = 0;
    int tools_used_ = 0;
    std::optional<Outcome> outcome_;  ///< Empty if a seek has passed over the end of the fight.
    bool seen_whole_ = true;          ///< False if a seek has passed over some of the stage.
    core::Listeners listeners_;
};

}  // namespace present
