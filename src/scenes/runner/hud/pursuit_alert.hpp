// The incoming transmission that says the Deadline is on Hoppy's tail, what that means, and for how long.
// Hears the pursuit_* events and caught.
#pragma once

#include "scenes/runner/drive/listeners.hpp"
#include "ui/canvas.hpp"

namespace scenes {

class PursuitPanel {
public:
    explicit PursuitPanel(core::EventBus& bus);

    void update(float seconds);
    void draw(const ui::Canvas& canvas) const;

private:
    void draw_radar(const ui::Canvas& canvas, ui::vec2 centre) const;

    bool pursued_ = false;
    bool critical_ = false;
    double remaining_ = 0;
    double total_ = 1;
    float closeness_ = 0;
    float shown_ = 0;
    float time_ = 0;
    Listeners listeners_;
};

}  // namespace scenes
