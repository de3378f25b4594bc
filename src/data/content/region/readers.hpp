// Turns region records into the content. Private to content.
// But for the kinds of props, readers only copy: what one record says about another is checked afterwards, in
// content/checks.
#pragma once

#include "data/content/records/record_index.hpp"
#include "sim/region/records/world_content.hpp"

namespace content {

using MadeProps = decltype(region::WorldContent::props);

std::shared_ptr<const region::PropDef> read_prop_record(const Field& field);
/// A prop of the kind named, which is a record's before it is one of the kit's. Complains if there is none.
region::Prop read_kind(const Field& kind, const MadeProps& made);
region::Prop read_prop(const Field& field, const MadeProps& made);
/// Lays the fields that are given over the look.
void take_look(const Field& field, region::RegionLook& look);
region::RegionDef read_region(const Field& field, const MadeProps& made);
region::ScriptDef read_script(const Field& field, const MadeProps& made);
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
