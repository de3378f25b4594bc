// Turns the records of a boss fight into definitions, with the checks that a schema cannot express.
// Private to content. What a faulty record yields is good only for checking the records that refer to it.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// Fills the catalog's tools, attacks and bosses. Its hazards must be there already.
void read_boss_records(const RecordIndex& records, runner::Catalog& catalog);

}  // namespace content
