// The title and countdown over a run's intro, timed by the intro's own clock. Hears run_intro_beat.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

class IntroCard {
public:
    IntroCard(const Playhead& playhead, core::EventBus& bus);

    void draw(const ui::Canvas& canvas) const;

private:
    const Playhead* playhead_;
    std::string_view beat_;
    core::Ticks beat_at_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
