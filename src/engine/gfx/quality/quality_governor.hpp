// Chooses the level of quality from how long frames take. It reads no clock. Times are in seconds.
//
// Vertical sync hides how much time a frame has to spare, so the only way to learn that a higher level would keep up
// is to try it. The governor therefore comes down quickly, goes up slowly, and gives up on a level that fails twice.
#pragma once

#include <array>

#include "engine/gfx/quality/quality.hpp"

namespace gfx {

class QualityGovernor {
public:
    /// Frames are judged in windows of this length, by the share of them that are late.
    static constexpr double window_seconds = 1.5;
    /// How long frames must be on time before a higher level is tried, and before one that has failed is tried again.
    static constexpr double first_try_seconds = 9;
    static constexpr double second_try_seconds = 60;

    /// `budget` is the time between frames when all is well.
    QualityGovernor(LevelRange range, double budget);

    void note_frame(double seconds);
    Level level() const { return level_; }

private:
    struct FrameWindow {
        double seconds = 0;
        int frames = 0;
        int late = 0;
    };

    void step_down();
    void consider_stepping_up();

    Level level_;
    Level highest_;
    double budget_;
    FrameWindow window_;
    double calm_seconds_ = 0;
    std::array<int, static_cast<int>(Level::high) + 1> failures_{};
};

}  // namespace gfx
