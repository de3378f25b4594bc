// The unit of game time. Rules count whole ticks of 1/60 s; seconds appear only in tuning and on screen.
#pragma once

namespace core {

/// A count of ticks. It holds more than a year of play.
using Ticks = int;

inline constexpr Ticks ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

constexpr double to_seconds(Ticks ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// Rounds up, forgiving the rounding error that would make 0.7 s last 43 ticks.
constexpr Ticks to_ticks(double seconds) {
    const double exact = seconds * ticks_per_second - 1e-6;
    const auto whole = static_cast<Ticks>(exact);
    return whole < exact ? whole + 1 : whole;
}

/// A tuned length of time: as it was written, and as the rules count it.
struct Duration {
    double seconds = 0;
    Ticks ticks = 0;

    constexpr Duration() = default;
    constexpr explicit Duration(double length) : seconds(length), ticks(to_ticks(length)) {}
};

/// A timer that is started in the middle of a step and counted down near the end of every step.
class Countdown {
public:
    /// Runs out `length` steps after this one. The extra tick pays for this step's own count.
    void start(Ticks length) { left_ = length + 1; }
    void stop() { left_ = 0; }

    /// True on the step that it runs out.
    bool count() {
        const bool last = left_ == 1;
        left_ -= running() ? 1 : 0;
        return last;
    }

    bool running() const { return left_ > 0; }
    Ticks left() const { return left_; }

private:
    Ticks left_ = 0;
};

/// In seconds, and longer than any animation lasts: where a "seconds since" clock starts.
inline constexpr float long_ago = 1000;

}  // namespace core
