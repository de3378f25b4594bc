// What a run has achieved: its running tallies, the summary that a result is made from, and the boss checkpoint.
// Metres, m/s and seconds.
#pragma once

#include <cstdint>

#include "engine/core/ticks.hpp"
#include "sim/runner/hero/score.hpp"
#include "sim/runner/ship/route.hpp"

namespace runner {

/// Raised whenever the same play would earn a different score.
inline constexpr int score_rule_revision = 2;

/// Whole-run totals. A boss retry carries all of them over.
struct Tallies {
    core::Ticks elapsed = 0;  ///< Stands still in the run intro and after the catch.
    double distance = 0;
    double max_speed_reached = 0;
    int hazards_dodged = 0;
    int hazards_blasted = 0;
    int power_ups = 0;
    int hits_taken = 0;
    int recoveries = 0;
    int blocked_hits = 0;
    int chunks_spawned = 0;
    int stages_cleared = 0;
    int bosses_defeated = 0;
    int bosses_escaped = 0;
    int tools_used = 0;
    int boss_damage_dealt = 0;
    // The rest are Ship It's.
    int commits_collected = 0;
    int commits_pushed = 0;
    int commits_lost = 0;
    int whole_trails = 0;
    int near_misses = 0;
    int weak_point_hits = 0;
    int best_push = 0;  ///< Points.
    int releases = 0;
};

/// Sets of bosses, where bit i stands for `Catalog::bosses[i]`. Bosses past the 64th share bits with earlier ones.
struct BossHistory {
    std::uint64_t met = 0;
    std::uint64_t defeated = 0;
};

/// A run as it stood in front of a boss, at its release, or at a checkpoint of a track. Health, power-ups and unpushed
/// commits are left out: what takes it up starts clean.
struct Checkpoint {
    std::uint64_t seed = 0;
    int stage_index = 1;
    core::Ticks run_clock = 0;
    Score score;
    Tallies tallies;
    BossHistory bosses;     ///< `met` includes the boss ahead, so a retry gets its short entrance.
    Route route;            ///< Ship It's.
    bool released = false;  ///< The stage's boss is behind it, and it goes on from the fork.
    bool retried = false;   ///< A boss was retried on the way here.
    int number = 0;         ///< That a replay's leg names it by: its stage, or its place among a track's checkpoints.
};

/// Of a release, by its score.
enum class Grade : std::uint8_t { d, c, b, a, s };

constexpr auto spellings(Grade) {
    return core::words("D", "C", "B", "A", "S");
}

/// The rules' part of a run's result.
struct Summary {
    std::uint64_t seed = 0;
    bool caught = false;
    bool checkpoint_retry = false;
    std::int64_t score = 0;
    double score_exact = 0;
    double best_multiplier = 1;
    int stage_reached = 1;
    Tallies tallies;
    Mode mode = Mode::classic;
    int severity = 1;
    Grade grade = Grade::d;
    bool finished = false;  ///< Whether it crossed the finish line of a track.

    /// Whether it got as far as a release, whatever came after.
    bool shipped() const { return tallies.releases > 0; }

    double duration() const { return core::to_seconds(tallies.elapsed); }
};

}  // namespace runner
