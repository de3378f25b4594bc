#include "engine/audio/output/time_keeper.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/damping.hpp"

namespace audio {
namespace {

/// A mixer moves in bursts, so its position seems to swing to either side. Only an error that outlasts one is real,
/// unless it is larger than any burst.
constexpr float longest_burst = 0.1f;
constexpr double plain_error = 0.12;
constexpr float drift_half_life = 0.2f;

/// As shares of the speed. A run of slow frames changes it a little with each, which is followed only now and then.
constexpr double plain_speed_change = 0.08;
constexpr double least_speed_change = 0.002;
constexpr float between_small_changes = 0.5f;

}  // namespace

void TimeKeeper::compare(double heard, const Timeline& wanted, float seconds) {
    const double early = (heard - wanted.position) / speed_;
    age_ += seconds;
    drift_ = core::damp(drift_, static_cast<float>(early), drift_half_life, seconds);
    early_for_ = early > tolerance ? early_for_ + seconds : 0;
    late_for_ = early < -tolerance ? late_for_ + seconds : 0;

    const double speed_change = std::abs(wanted.speed / speed_ - 1);
    lost_ = std::abs(early) > plain_error || std::max(early_for_, late_for_) >= longest_burst ||
            speed_change > (age_ < between_small_changes ? plain_speed_change : least_speed_change);
}

float TimeKeeper::pitch() const {
    constexpr float seconds_to_make_up = 2;
    constexpr float most_trim = 0.0057f;
    return 1 - std::clamp(drift_ / seconds_to_make_up, -most_trim, most_trim);
}

}  // namespace audio
