// Paces frames where the display does not, as under a cap, on a virtual X server or in a hidden window, and times them.
#pragma once

#include <chrono>

namespace platform {

class FrameLimiter {
public:
    using Clock = std::chrono::steady_clock;

    /// Waits out what is left of a frame at `rate` hertz, and returns the seconds since it last returned.
    double next_frame(int rate);

    /// Deadlines follow one another, so that oversleeping does not add up. A late frame is not made up for.
    static Clock::time_point next_deadline(Clock::time_point last_deadline, Clock::time_point now, int rate);

private:
    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

}  // namespace platform
