// Tells the slips of whoever edited a save from the ids of a pack that is not in use. The second were in the last good
// copy too, or at least are like no known id and have taken the place of none.
#pragma once

#include <string>
#include <vector>

#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

/// Returns a sentence for each slip: `"carot" in "items" is unknown (did you mean "carrot"?)`. A step, the scarf or the
/// tracked quest goes back to what `last_good` has. Other ids stay, and do no harm.
std::vector<std::string> mend_ids(const WorldContent& content, const Progress& last_good, Progress& progress);

}  // namespace region
