// Hoppy and the Deadline in a run: turns the rules' state into their motion, and adds the shield and auras.
// Hears damage_taken and run_intro_beat.
#pragma once

#include "scenes/runner/drive/listeners.hpp"
#include "scenes/runner/drive/playhead.hpp"
#include "scenes/runner/world/deadline_view.hpp"
#include "scenes/runner/world/graybox.hpp"
#include "scenes/runner/world/hoppy_view.hpp"

namespace scenes {

class ChaseView {
public:
    ChaseView(const Playhead& playhead, core::EventBus& bus, bool graybox);

    void update(float seconds);
    void draw(gfx::DrawList& list) const;

private:
    HoppyMotion hoppy_motion() const;
    gfx::vec3 hound_target() const;
    void draw_hound(gfx::DrawList& list) const;
    void draw_auras(gfx::DrawList& list) const;

    const Playhead* playhead_;
    bool graybox_;
    Graybox boxes_;
    HoppyView hoppy_;
    DeadlineView deadline_;
    gfx::Mesh bubble_ = art::plain_ball();
    gfx::Mesh ring_ = art::plain_ring();
    gfx::vec3 hound_;
    float time_ = 0;
    float since_hit_ = long_ago;
    bool under_title_ = false;
    Listeners listeners_;
};

}  // namespace scenes
