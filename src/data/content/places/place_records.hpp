// Reads the records of places into the catalog. Private to content.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// Those of the stages come first, in their order, and then the arenas. It also checks each boss's `arena`.
void read_places(const RecordIndex& records, runner::Catalog& catalog);

}  // namespace content
