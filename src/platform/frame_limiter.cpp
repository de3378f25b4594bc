#include "platform/frame_limiter.hpp"

#include <algorithm>
#include <thread>

namespace platform {

double FrameLimiter::next_frame(int refresh_rate) {
    // Rates are reported in whole hertz. Aiming one above leaves the pacing to vertical sync wherever that works.
    const auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / (refresh_rate + 1);
    // Deadlines follow one another, so that oversleeping does not add up; a late frame is not made up for.
    due_ = std::max(due_ + period, Clock::now());
    std::this_thread::sleep_until(due_);

    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> passed = now - last_;
    last_ = now;
    return passed.count();
}

}  // namespace platform
