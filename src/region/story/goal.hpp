// Where a quest wants Hoppy next, for the map, the companion and the bot. Metres, as (x, z).
#pragma once

#include <optional>

#include "region/almanac/basics.hpp"

namespace region {

class Region;

/// Of the tracked quest, or with none of the nearest quest on offer. Empty if that is not in this region.
std::optional<vec2> find_goal(const Region& region);

}  // namespace region
