// Plays a run of Ship It with a bot, and measures what says whether the mode is deep: how it scored, how busy it was
// kept, and how often something new came. Ticks.
#pragma once

#include <cstdint>

#include "sim/referee/wishes.hpp"
#include "sim/runner/run.hpp"

namespace referee {

/// A longer wait than this between presses is idle time.
inline constexpr Ticks idle_gap = 3 * core::ticks_per_second;

struct RunFigures {
    runner::Summary summary;
    std::int64_t points_for_time = 0;
    Ticks fighting = 0;     ///< From the end of each boss's entrance to its defeat or retreat.
    int fights = 0;         ///< That ended so.
    int later_presses = 0;  ///< From the second minute on.
    Ticks in_control = 0;
    Ticks idle = 0;  ///< Of that, in gaps longer than `idle_gap`.
    /// The longest time with no place, set piece, boss or perk that the run had not yet shown.
    Ticks longest_without_news = 0;
    Ticks first_commit = 0;  ///< From the start, intro included.
};

/// To the release or the catch.
RunFigures measure_run(const runner::Rulebook& rules, const runner::RunSetup& setup, Skill skill, Policy policy = {});

}  // namespace referee
