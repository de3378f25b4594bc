// Every record of every region, as ContentDB serves them: each reference among them is known to lead somewhere.
#pragma once

#include "region/almanac/cast_records.hpp"
#include "region/almanac/land_records.hpp"
#include "region/almanac/story_records.hpp"

namespace region {

struct Almanac {
    ById<RegionDef> regions;
    ById<ItemDef> items;
    ById<CreatureDef> creatures;
    ById<VillagerDef> villagers;
    ById<DialogueDef> dialogues;
    ById<QuestDef> quests;
};

}  // namespace region
