// Turns the records of what lies on the track into definitions, with the checks that a schema cannot express.
// Private to content. What a faulty record yields is good only for checking the records that refer to it.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// The kind of hazard that bosses fire and chunks may not place.
inline constexpr std::string_view projectile_kind = "projectile";

/// A member that only a record of Ship It may have.
Field ship_field(const Field& owner, std::string_view name, runner::Mode mode);

/// Fills the catalog's hazards, power-ups and chunks. Its set pieces must be there already.
void read_track_records(const RecordIndex& records, runner::Catalog& catalog);

}  // namespace content
