// The title and countdown over a run's intro, timed by the intro's own clock. Hears run_intro_beat.
#pragma once

#include "scenes/runner/drive/listeners.hpp"
#include "scenes/runner/drive/playhead.hpp"
#include "ui/canvas.hpp"

namespace scenes {

class IntroCard {
public:
    IntroCard(const Playhead& playhead, core::EventBus& bus);

    void draw(const ui::Canvas& canvas) const;

private:
    const Playhead* playhead_;
    std::string_view beat_;
    core::Ticks beat_at_ = 0;
    Listeners listeners_;
};

}  // namespace scenes
