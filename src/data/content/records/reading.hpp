// From the index of records to what the rules play with. Private to content.
#pragma once

#include "data/content/places/place_records.hpp"
#include "data/content/records/record_index.hpp"
#include "sim/region/records/world_content.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// These convert the records and check what they say of each other. Faults go to the index's list of problems. The
/// catalog is that of the index's mode.
runner::Catalog read_catalog(const RecordIndex& records, const Places& places);
region::WorldContent read_world(const RecordIndex& records);

/// What a run cannot be dealt without, and the catalog lacks. Each follows the words "at least one".
std::vector<std::string> missing_essentials(const runner::Catalog& catalog, runner::Mode mode);

}  // namespace content
