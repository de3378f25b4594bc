// Every record of every region, as ContentDB serves them: each reference among them is known to lead somewhere.
#pragma once

#include <algorithm>

#include "sim/region/records/cast_records.hpp"
#include "sim/region/records/land_records.hpp"
#include "sim/region/records/script_records.hpp"
#include "sim/region/records/story_records.hpp"

namespace region {

inline constexpr std::string_view mission_prefix = "mission/";

struct WorldContent {
    ById<RegionDef> regions;
    ById<ItemDef> items;
    ById<CreatureDef> creatures;
    ById<VillagerDef> villagers;
    ById<DialogueDef> dialogues;
    ById<QuestDef> quests;
    ById<std::shared_ptr<const PropDef>> props;
    ById<ScriptDef> scripts;
    /// Quests of one deed each, for the Corridor, in the order that they are dealt. Their ids begin with
    /// `mission_prefix`.
    std::vector<QuestDef> missions;

    /// A quest or a mission, or null.
    const QuestDef* find_quest(std::string_view id) const {
        if (const auto quest = quests.find(id); quest != quests.end()) {
            return &quest->second;
        }
        const auto mission = std::ranges::find(missions, id, &QuestDef::id);
        return mission == missions.end() ? nullptr : &*mission;
    }
};

}  // namespace region
