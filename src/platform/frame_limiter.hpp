// Paces frames where the display does not, as under a virtual X server or in a hidden window, and times them.
#pragma once

#include <chrono>

namespace platform {

class FrameLimiter {
public:
    /// Waits out what is left of a frame at `refresh_rate` hertz, and returns the seconds since it last returned.
    double next_frame(int refresh_rate);

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_ = Clock::now();
    Clock::time_point due_ = last_;
};

}  // namespace platform
