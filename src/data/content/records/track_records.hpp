// Turns the records of what lies on the track into definitions, with the checks that a schema cannot express.
// Private to content. What a faulty record yields is good only for checking the records that refer to it.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// The kind of hazard that bosses fire and chunks may not place.
inline constexpr std::string_view projectile_kind = "projectile";

/// Fills the catalog's hazards, power-ups and chunks.
void read_track_records(const RecordIndex& records, runner::Catalog& catalog);

}  // namespace content
