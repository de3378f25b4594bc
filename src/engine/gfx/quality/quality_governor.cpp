#include "engine/gfx/quality/quality_governor.hpp"

#include <algorithm>
#include <utility>

namespace gfx {

QualityGovernor::QualityGovernor(LevelRange range, double budget)
    : level_(range.first), highest_(range.highest), budget_(budget) {}

void QualityGovernor::note_frame(double seconds) {
    constexpr double tolerance = 1.15;
    constexpr double struggling = 0.4;
    constexpr double calm = 0.05;
    // One stall, from loading or a dragged window, must not fill a spell by itself.
    constexpr double longest_counted = 0.25;

    window_.seconds += std::min(seconds, longest_counted);
    window_.frames += 1;
    window_.late += seconds > budget_ * tolerance ? 1 : 0;
    if (window_.seconds < window_seconds) {
        return;
    }
    const FrameWindow ended = std::exchange(window_, {});
    calm_seconds_ = ended.late <= calm * ended.frames ? calm_seconds_ + ended.seconds : 0;
    if (ended.late >= struggling * ended.frames) {
        step_down();
    } else {
        consider_stepping_up();
    }
}

void QualityGovernor::step_down() {
    if (level_ != Level::low) {
        const int index = static_cast<int>(level_);
        ++failures_[index];
        level_ = static_cast<Level>(index - 1);
    }
}

void QualityGovernor::consider_stepping_up() {
    if (level_ == highest_) {
        return;
    }
    const int above = static_cast<int>(level_) + 1;
    const double wait = failures_[above] == 0 ? first_try_seconds : second_try_seconds;
    if (failures_[above] < 2 && calm_seconds_ >= wait) {
        level_ = static_cast<Level>(above);
        calm_seconds_ = 0;
    }
}

}  // namespace gfx
