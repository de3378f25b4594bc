// Turns region records into the content. Private to content.
// Readers only copy: what one record says about another is checked afterwards, in content/checks.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/region/records/world_content.hpp"

namespace content {

region::RegionDef read_region(const Field& field);
region::VillagerDef read_villager(const Field& field);
region::CreatureDef read_creature(const Field& field);
/// Of a creature whose other fields have been read, since they are its attacks' defaults.
std::vector<region::Phase> read_phases(const Field& field, const region::CreatureDef& creature);
region::ItemDef read_item(const Field& field);
region::DialogueDef read_dialogue(const Field& field);
region::QuestDef read_quest(const Field& field);
region::QuestDef read_mission(const Field& field);

region::WorldContent read_content(const RecordIndex& records);

}  // namespace content
