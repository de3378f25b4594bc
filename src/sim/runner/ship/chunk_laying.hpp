// Puts one chunk of Ship It on the track, by way of laying.hpp. Ticks count from the start of the chunk.
#pragma once

#include "sim/runner/ship/laying.hpp"

namespace runner {

Ground ground_of(const Catalog& catalog, const ChunkDef& chunk);
const Handling& handling_of(const Catalog& catalog, const ChunkDef& chunk);

/// Whether any chunk would fit, and leave room for a spill.
bool has_room_for_a_chunk(const Track& track);

void lay_chunk(const Rulebook& rules, const ChunkDef& chunk, bool mirrored, const Timetable& timetable, Track& track);

}  // namespace runner
