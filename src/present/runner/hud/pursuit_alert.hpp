// The HUD panel that warns of the Deadline's pursuit and counts down its time. Seconds, and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class PursuitPanel {
public:
    explicit PursuitPanel(const Playhead& playhead) : playhead_(&playhead) {}

    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;
    /// 0..1.
    float shown() const { return shown_; }

private:
    void draw_radar(const ui::Canvas& canvas, ui::vec2 centre) const;

    const Playhead* playhead_;
    // As they last were in a pursuit, for the panel to slide out with.
    bool critical_ = false;
    double remaining_ = 0;
    double length_ = 1;
    float closeness_ = 0;
    float shown_ = 0;
    float time_ = 0;
};

}  // namespace present
