// Reads what a chunk of Ship It has beyond its rows: decks, trails and a gate. Private to content.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// Completes `chunk`, whose rows have been read.
void read_ship_chunk(const Field& record, const RecordIndex& records, const runner::Catalog& catalog,
                     runner::ChunkDef& chunk);

}  // namespace content
