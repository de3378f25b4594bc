// The systems that outlast a visit, with the records and the progress that they work on. `game` makes one.
#pragma once

#include "sim/region/story/quest_log.hpp"
#include "sim/region/story/satchel.hpp"

namespace region {

struct Story {
    /// All three must outlive this.
    Story(const WorldContent& records, Progress& kept, core::EventBus& bus)
        : content(&records),
          progress(&kept),
          satchel(records, kept, bus),
          quests(records, kept, bus),
          missions(records, kept, bus, QuestLog::Of::missions) {}

    const WorldContent* content;
    Progress* progress;
    Satchel satchel;
    QuestLog quests;
    QuestLog missions;
};

}  // namespace region
