// Turns region records into the almanac. Private to content.
// Readers only copy: what one record says about another is checked afterwards, in content/checks.
#pragma once

#include "data/content/records/shelf.hpp"
#include "sim/region/almanac/almanac.hpp"

namespace content {

region::RegionDef read_region(const Field& field);
region::VillagerDef read_villager(const Field& field);
region::CreatureDef read_creature(const Field& field);
region::ItemDef read_item(const Field& field);
region::DialogueDef read_dialogue(const Field& field);
region::QuestDef read_quest(const Field& field);
region::QuestDef read_mission(const Field& field);

region::Almanac read_almanac(const Shelf& shelf);

}  // namespace content
