// Tells the player about trouble with their files, in full, in a strip across the top of the screen.
#pragma once

#include "scenes/runner/drive/listeners.hpp"
#include "ui/canvas.hpp"

namespace scenes {

/// Draws nothing when there are none.
void draw_notices(const ui::Canvas& canvas, const std::vector<std::string>& notices);

/// Why something that the player has just asked for cannot be done.
struct Refusal {
    std::string message;
};

/// Shows the latest Refusal for long enough to be read.
class RefusalStrip {
public:
    explicit RefusalStrip(core::EventBus& bus);

    void update(double seconds) { age_ += seconds; }
    void draw(const ui::Canvas& canvas) const;

private:
    std::string message_;
    double age_ = long_ago;
    Listeners listeners_;
};

}  // namespace scenes
