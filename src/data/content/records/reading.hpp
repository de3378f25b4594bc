// From a shelf of records to what the rules play with. Private to content.
#pragma once

#include "data/content/records/shelf.hpp"
#include "sim/region/almanac/almanac.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// Converts every record and checks what it says of the others. Faults go to the shelf's list of problems.
void read_records(const Shelf& shelf, runner::Catalog& catalog, region::Almanac& almanac);

}  // namespace content
