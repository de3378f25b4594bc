// Questions about the story so far, which any system or view may ask.
#pragma once

#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

QuestState state_of(const QuestDef& quest, const Progress& progress);
/// Null unless the quest is active. One whose step no longer exists is at its first.
const Step* current_step(const QuestDef& quest, const Progress& progress);
int count_of(std::string_view item, const Progress& progress);
/// The item that a step collects or delivers. Empty for the other kinds.
std::string_view item_of(const Step& step);
/// Whether the step is finished by speaking to its villager.
bool is_spoken(const Step& step);
/// How much of the present step's `count` is done: items carried, or things counted.
int tally_of(const QuestDef& quest, const Progress& progress);
/// Whether the quest is at a step that this villager could finish now, with any goods for it in hand.
bool awaits(const QuestDef& quest, std::string_view villager, const Progress& progress);
/// How many of the item are carried beyond what all quests need.
int spare_of(std::string_view item, const WorldContent& content, const Progress& progress);
/// A quest for which every one of the item that is carried must be kept. Null if one can be spared.
const QuestDef* reserved_for(std::string_view item, const WorldContent& content, const Progress& progress);
/// How many of the item the line gives.
int gift_of(const Line& line, std::string_view item);
/// Null if none of the quests under way is tracked.
const QuestDef* tracked_quest(const WorldContent& content, const Progress& progress);
bool hold(const Conditions& conditions, const WorldContent& content, const Progress& progress);

/// Whether a quest that grants it is done. So a save from before there were moves has those that it has earned.
bool has_move(Move move, const WorldContent& content, const Progress& progress);

/// The first of the region's changes whose conditions hold, or else the record itself.
const RegionDef& as_it_stands(const RegionDef& record, const WorldContent& content, const Progress& progress);

/// The line that a conversation would begin with now.
const Line* opening_of(const DialogueDef& dialogue, const WorldContent& content, const Progress& progress);
/// Null for the empty id, which ends a conversation.
const Line* find_line(const DialogueDef& dialogue, std::string_view id);
/// Those of the line whose conditions hold.
std::vector<const Choice*> choices_of(const Line& line, const WorldContent& content, const Progress& progress);

/// What a villager has for Hoppy, for the mark over their head.
enum class QuestMarker : std::uint8_t { none, offer, awaited };
QuestMarker quest_marker_of(const VillagerDef& villager, const WorldContent& content, const Progress& progress);

}  // namespace region
