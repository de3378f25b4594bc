// Turns the records that a fork of Ship It offers into definitions. Private to content.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// Fills the catalog's set pieces, perks and debts.
void read_route_records(const RecordIndex& records, runner::Catalog& catalog);

}  // namespace content
