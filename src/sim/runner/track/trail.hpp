// Ship It's commits and gates, as they lie on the track. Metres, in the frame of geometry.hpp.
#pragma once

#include <cstdint>

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace runner {

inline constexpr int least_trail_commits = 5;
inline constexpr int max_trail_commits = 20;

/// Small, since a run is copied with many of them.
struct Commit {
    float x = 0;
    float y = 0;
    float ahead = 0;      ///< Of where its trail's `z` is.
    std::int16_t at = 0;  ///< The tick of its chunk on which it is level with Hoppy.
    std::int16_t worth = 1;
};

struct Trail {
    int id = 0;
    const TrailDef* line = nullptr;  ///< Null for commits that were spilled.
    bool mirrored = false;
    double z = 0;
    core::FixedVector<Commit, max_trail_commits> commits;  ///< Nearest first.
    int next = 0;                                          ///< The first that has yet to reach Hoppy.
    std::uint32_t taken = 0;                               ///< Bit i stands for commit i.

    Point centre_of(int index) const {
        const Commit& commit = commits[index];
        return {commit.x, commit.y, z - commit.ahead};
    }
    bool is_taken(int index) const { return (taken >> static_cast<unsigned>(index) & 1U) != 0; }
    /// Whether none of those that have gone by was missed.
    bool unbroken() const { return taken + 1 == 1U << static_cast<unsigned>(next); }
};

struct Gate {
    int id = 0;
    int lane = 0;
    double z = 0;
    bool passed = false;
    bool taken = false;
};

}  // namespace runner
