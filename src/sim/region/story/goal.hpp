// Where a quest wants Hoppy next, for the map, the companion and the bot. Metres, as (x, z).
#pragma once

#include <optional>

#include "sim/region/records/world_content.hpp"
#include "sim/region/scripts/thing.hpp"

namespace region {

class Region;

/// A place, and who is to be found there if anyone is.
struct Goal {
    vec2 at{0};
    const VillagerDef* villager = nullptr;
    const ItemDef* ware = nullptr;  ///< To be bought from the villager.
    const ItemDef* gift = nullptr;  ///< To be had from the villager for the asking.
    bool retreat = false;  ///< None of the creature to be hunted is left, and more come once Hoppy is this far off.
    const Spot* spot = nullptr;         ///< The one that it lies at, which may have a way.
    const ScriptDef* script = nullptr;  ///< To be solved.
    const Thing* door = nullptr;        ///< To go through, since the objective is in another region or the Corridor.
};

/// The giver of a quest on offer, or the object of the step of one under way. Goods that are short, even for a
/// delivery, lead to where more can be had. If that is in another region or the Corridor,
/// it is the door that leads there, and with no such door it is empty.
std::optional<Goal> goal_of(const QuestDef& quest, const Region& region);

/// The door that leads toward another region, or with an empty id the Corridor.
std::optional<Goal> goal_toward(const Id& other, const Region& region);

/// Where the marker goes: on a race's next gate, the tracked quest's goal, or with none the nearest quest on offer.
std::optional<vec2> find_goal(const Region& region);

}  // namespace region
