// Remembers how a player with human reflexes comes through one chunk from a given stance. Most pairs of chunks can be
// taken one chunk at a time, and few stances ever arise between them, so most pairs need no search of their own.
// Any thread may use it, and what it returns does not depend on what it has been asked before. Ticks.
#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "sim/referee/proof/trial.hpp"

namespace referee {

/// The marks of one chunk.
using Leg = core::FixedVector<Mark, runner::max_chunk_rows * runner::max_row_hazards>;

/// A stance between chunks.
struct Waypoint {
    explicit Waypoint(const Stance& between);

    Stance stance;
    std::uint64_t digest = 0;  ///< Of all in the stance that does not change when it is moved in time.
};

class LegCache {
public:
    explicit LegCache(const runner::Tuning& tuning) : tuning_(tuning) {}

    /// Where the player stands once the leg's last mark has passed. Nothing if the planner finds no way from `start`,
    /// which leaves open a way that begins sooner.
    std::optional<Waypoint> cross(const Waypoint& start, const Leg& leg);

private:
    std::optional<Waypoint> search(const Stance& start, const Leg& leg) const;

    const runner::Tuning& tuning_;
    std::mutex guard_;
    std::unordered_map<std::string, std::optional<Waypoint>> ends_;  // With ticks counted from the start.
};

}  // namespace referee
