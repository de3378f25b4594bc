#include "system/platform/frame_limiter.hpp"

#include <gtest/gtest.h>

namespace platform {
namespace {

using std::chrono::milliseconds;

TEST(FrameCaps, AreExactHoweverMuchEachSleepOverruns) {
    for (const int rate : {30, 60, 120, 144, 240}) {
        FrameLimiter::Clock::time_point due;
        for (int frame = 0; frame < 10 * rate; ++frame) {
            due = FrameLimiter::next_deadline(due, due + milliseconds(frame % 4), rate);
        }
        EXPECT_NEAR(std::chrono::duration<double>(due.time_since_epoch()).count(), 10, 1e-5) << rate;
    }
}

TEST(FrameCaps, DoNotHurryAfterAStall) {
    const FrameLimiter::Clock::time_point stalled_until(milliseconds(500));
    EXPECT_EQ(FrameLimiter::next_deadline({}, stalled_until, 50), stalled_until);
    EXPECT_EQ(FrameLimiter::next_deadline(stalled_until, stalled_until, 50), stalled_until + milliseconds(20));
}

}  // namespace
}  // namespace platform
