// Every record of every region, as ContentDB serves them: each reference among them is known to lead somewhere.
#pragma once

#include "region/almanac/cast_records.hpp"
#include "region/almanac/land_records.hpp"
#include "region/almanac/story_records.hpp"

namespace region {

inline constexpr std::string_view mission_prefix = "mission/";

struct Almanac {
    ById<RegionDef> regions;
    ById<ItemDef> items;
    ById<CreatureDef> creatures;
    ById<VillagerDef> villagers;
    ById<DialogueDef> dialogues;
    ById<QuestDef> quests;
    /// Quests of one deed each, for the Corridor, in the order that they are dealt. Their ids begin with
    /// `mission_prefix`.
    std::vector<QuestDef> missions;
};

}  // namespace region
