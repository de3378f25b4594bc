// Questions about the story so far, which any system or view may ask.
#pragma once

#include "region/almanac/almanac.hpp"
#include "region/progress.hpp"

namespace region {

QuestState state_of(const QuestDef& quest, const Progress& progress);
/// Null unless the quest is active.
const Step* current_step(const QuestDef& quest, const Progress& progress);
int count_of(std::string_view item, const Progress& progress);
bool hold(const Conditions& conditions, const Almanac& almanac, const Progress& progress);

/// What a villager has for Hoppy, for the mark over their head.
enum class Business : std::uint8_t { none, offer, awaited };
Business business_of(const VillagerDef& villager, const Almanac& almanac, const Progress& progress);

}  // namespace region
