// Which region a quest's next objective lies in, worked out from the records alone.
#pragma once

#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

/// Of the giver of a quest on offer, or of the step of one under way. Null for a deed, which is in the Corridor, and
/// for what is nowhere to be had.
const RegionDef* region_wanted(const QuestDef& quest, const WorldContent& content, const Progress& progress);

/// The first who has a line that raises the flag, or null.
const VillagerDef* villager_raising(std::string_view flag, const WorldContent& content);

}  // namespace region
