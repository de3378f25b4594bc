// Turns frame times into whole ticks of the rules, at any refresh rate. Times are in seconds.
#pragma once

#include <algorithm>

#include "engine/core/ticks.hpp"

namespace present {

class StepClock {
public:
    /// A slower frame slows the game down instead of playing ticks that nobody saw.
    static constexpr int most_ticks_per_frame = 4;
    /// A frame this long means that the player has lost sight of the game.
    static constexpr double stall_seconds = 0.5;
    static constexpr double longest_hit_stop = 0.12;

    /// How much of a frame to animate: the same limit as the rules have, so that the two stay together.
    static float animated(double seconds) {
        return static_cast<float>(std::min(seconds, core::to_seconds(most_ticks_per_frame)));
    }

    /// Returns how many ticks have fallen due.
    int advance(double seconds);

    /// Holds back the coming ticks. The rules never know.
    void hit_stop(double seconds);

    /// How far the picture should trail the newest tick, 0..1 of a tick.
    double lag() const { return 1 - owed_; }

private:
    double owed_ = 0;  ///< In ticks.
    double stopped_for_ = 0;
};

}  // namespace present
