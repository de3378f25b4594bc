// Pickups the ids in a save that look like slips of whoever edited it. An id that is like no other is passed over,
// since it may belong to a pack that is not in use.
#pragma once

#include <string>
#include <vector>

#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

/// A sentence for each: `"carot" in "items" is unknown (did you mean "carrot"?)`.
std::vector<std::string> misspelt_ids(const WorldContent& content, const Progress& progress);

}  // namespace region
