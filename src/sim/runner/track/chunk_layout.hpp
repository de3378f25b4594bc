// Turns a chunk, which is written in time, into places on the track, by forecasting when each part will arrive. It
// keeps the spacing promises. Pure, so the referee lays out the very tracks that the spawner would.
// Distances are metres ahead of Hoppy.
#pragma once

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/track/pace.hpp"
#include "sim/runner/track/track.hpp"

namespace runner {

/// The far end of what has been laid so far. A mark that is behind Hoppy no longer constrains anything.
struct Frontier {
    double end = 0;
    double last_row = -1;
    double last_roll_row = -1;

    void advance(double distance);
};

struct LayoutRequest {
    const ChunkDef* chunk = nullptr;
    bool mirrored = false;
    Ticks row_spacing = 0;             ///< Least time from the previous chunk's last row to this one's first.
    const PickupSlot* slot = nullptr;  ///< The slot to fill, if any.
    Ticks elapsed = 0;                 ///< The clock that timed hazards keep.
};

struct Layout {
    core::FixedVector<Hazard, max_chunk_rows * max_row_hazards> hazards;  ///< Nearest row first.
    std::optional<Pickup> pickup;                                         ///< Its kind is left to the caller.
    Ticks pickup_arrival = 0;                                             ///< Ticks from now.
    Frontier frontier;                                                    ///< With this chunk laid.
};

/// The least time between the rows of neighbouring chunks.
Ticks row_spacing(const Tuning& tuning, double difficulty, bool pursued);

Layout lay_out(const Rulebook& rules, const Pace& pace, const Frontier& frontier, const LayoutRequest& request);

}  // namespace runner
