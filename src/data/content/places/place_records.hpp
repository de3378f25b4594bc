// Reads the records of places into the catalog. Private to content.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

using Places = decltype(runner::Catalog::places);

/// In the order that Classic's stages take them, and then the arenas.
Places read_places(const RecordIndex& records);
/// That each place which the records of the index's mode name is there.
void check_place_references(const RecordIndex& records);

}  // namespace content
