// What a player of a region does in one tick, as the quest bot decides it.
#pragma once

#include "sim/region/region.hpp"

namespace referee {

/// The menu's part comes before the step.
struct Decision {
    region::Controls controls;
    std::optional<int> answer;
    bool leave = false;                    ///< The conversation.
    const region::ItemDef* buy = nullptr;  ///< In the shop that the last conversation opened.
    bool skip_scene = false;
    region::Id travel;  ///< A landmark, on the map.
};

/// Does the menu's part of a decision. The controls are left for the caller to step with.
void work_menus(const Decision& decision, region::Region& region, region::Events& events);

}  // namespace referee
