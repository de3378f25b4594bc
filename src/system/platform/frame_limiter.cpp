#include "system/platform/frame_limiter.hpp"

#include <algorithm>
#include <thread>

namespace platform {

FrameLimiter::Clock::time_point FrameLimiter::next_deadline(Clock::time_point last_deadline, Clock::time_point now,
                                                            int rate) {
    return std::max(last_deadline + Clock::duration(std::chrono::seconds(1)) / rate, now);
}

double FrameLimiter::next_frame(int rate) {
    due_ = next_deadline(due_, Clock::now(), rate);
    std::this_thread::sleep_until(due_);

    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> passed = now - last_;
    last_ = now;
    return passed.count();
}

}  // namespace platform
