// Where an objective is, as the tracker, the journal and the gold marker tell it. Metres.
#pragma once

#include <string_view>

#include "sim/region/region.hpp"

namespace present {

struct Whereabouts {
    std::string_view name;  ///< Of a region or the Corridor. Empty for what is nowhere to be had.
    bool elsewhere = false;
};

Whereabouts whereabouts_of(const region::QuestDef& quest, const region::Region& region);
/// Under the marker: a race's next gate, or the top of whatever is at the region's goal, which it must have.
region::vec3 foot_of_goal(const region::Region& region);

}  // namespace present
