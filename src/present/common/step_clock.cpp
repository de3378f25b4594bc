#include "present/common/step_clock.hpp"

namespace present {

int StepClock::advance(double seconds) {
    const double swallowed = std::min(seconds, stopped_for_);
    stopped_for_ -= swallowed;
    owed_ += std::min((seconds - swallowed) * core::ticks_per_second, double{most_ticks_per_frame});

    constexpr double rounding = 1e-9;  // So that 144 frames of 1/144 s make 60 ticks and not 59.
    const int due = static_cast<int>(owed_ + rounding);
    owed_ = std::max(owed_ - due, 0.0);
    return due;
}

void StepClock::hit_stop(double seconds) {
    stopped_for_ = std::clamp(seconds, stopped_for_, longest_hit_stop);
}

}  // namespace present
