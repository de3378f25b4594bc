// Moves quests along by listening. It lives as long as the program, so that deeds in the Corridor count. Hears
// QuestAccepted, Reported, SpotReached, SatchelChanged, MonsterDefeated and Deed; sends QuestStarted, QuestAdvanced,
// QuestCompleted, Handed and Progressed.
#pragma once

#include "core/event_bus.hpp"
#include "region/almanac/almanac.hpp"
#include "region/progress.hpp"

namespace region {

class QuestLog {
public:
    QuestLog(const Almanac& almanac, Progress& progress, core::EventBus& bus);

    /// Starts the quests that need no giver, and finishes any step that is already met.
    void catch_up();
    void track(const Id& quest);
};

}  // namespace region
