#include "present/sound/track_clock.hpp"

#include <algorithm>
#include <cmath>

namespace present {

void TrackClock::show(const Playhead& playhead) {
    // The picture trails the rules by up to a tick, and the music keeps midway between them.
    timeline_.position = (playhead.run.elapsed() - playhead.lag + 0.5) * core::tick_seconds;
    shown_ = true;
}

void TrackClock::cut(const runner::Run& run) {
    timeline_.position = core::to_seconds(run.elapsed());
    shown_ = false;
    before_.reset();
}

void TrackClock::update(float seconds) {
    if (seconds > 0 && before_ && timeline_.position > *before_) {
        constexpr double slowest = 0.1;
        constexpr double fastest = 8;
        constexpr double steps = 1000;  // So that a steady speed is an exact one.
        const double speed = std::round(steps * (timeline_.position - *before_) / seconds) / steps;
        speeds_ = {std::clamp(speed, slowest, fastest), speeds_[0], speeds_[1]};
        // The median, since one slow frame is no change of speed.
        timeline_.speed = std::clamp(speeds_[0], std::min(speeds_[1], speeds_[2]), std::max(speeds_[1], speeds_[2]));
    } else if (seconds > 0 && (before_ || !shown_)) {
        timeline_.speed = 0;
    }
    if (shown_) {
        before_ = timeline_.position;
    }
}

}  // namespace present
