#include "sim/runner/stage/stage.hpp"

#include <algorithm>

#include "sim/runner/track/pace.hpp"

namespace runner {

double stage_length(const Tuning& tuning, int stage_index) {
    return std::min(tuning.stage_base_distance + tuning.stage_distance_step * (stage_index - 1),
                    tuning.stage_distance_max);
}

int stage_clear_bonus(const Tuning& tuning, int stage_index) {
    return tuning.stage_clear_bonus_base + tuning.stage_clear_bonus_per_stage * (stage_index - 1);
}

Ticks clean_run_clock(const Tuning& tuning, int stage_index) {
    // Absurdly long tuned stages stop here, long after the clock has ceased to change anything.
    constexpr Ticks latest = 48 * 3600 * core::ticks_per_second;
    Ticks clock = 0;
    for (int stage = 1; stage < stage_index; ++stage) {
        const double length = stage_length(tuning, stage);
        double covered = 0;
        while (covered < length && clock < latest) {
            covered += curve_speed(tuning, stage, ++clock) * core::tick_seconds;
        }
    }
    return clock;
}

}  // namespace runner
