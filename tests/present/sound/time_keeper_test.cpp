// How the music is held to a timeline, with no mixer.
#include "engine/audio/output/time_keeper.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "engine/core/ticks.hpp"
#include "present/sound/tape.hpp"

namespace sound_test {
namespace {

/// The music against a timeline, on an output whose position is known only to the last burst of its mixer.
struct Drifting {
    double ahead = 0;
    double rate = 1;  ///< Of the output's clock.
    double burst = 0;

    /// Whether it is ever lost in a minute.
    bool loses_time() {
        audio::TimeKeeper keeper(1);
        for (int frame = 0; frame < 60 * 60; ++frame) {
            const double now = frame * core::tick_seconds;
            ahead += (rate * keeper.pitch() - 1) * core::tick_seconds;
            keeper.compare(now + ahead + (burst > 0 ? std::remainder(now, burst) : 0), {now, 1}, frame_seconds);
            if (keeper.lost()) {
                return true;
            }
        }
        return false;
    }
};

TEST(TimeKeeper, TrimsAwayASmallErrorAndAFastClockAndIsNotMisledByBursts) {
    for (Drifting output : {Drifting{.ahead = -0.018}, Drifting{.rate = 1.001}, Drifting{.burst = 0.093}}) {
        EXPECT_FALSE(output.loses_time());
        EXPECT_NEAR(output.ahead, 0, 0.003);
    }
    EXPECT_TRUE(Drifting{.ahead = 0.03}.loses_time());
    EXPECT_TRUE(Drifting{.ahead = -0.03}.loses_time());
}

}  // namespace
}  // namespace sound_test
