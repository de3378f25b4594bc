// A small card at the side of a run, when a deed moves one of the Meadow's quests along, or brings a mission
// halfway or to its end. Hears QuestAdvanced and QuestCompleted. Seconds.
#pragma once

#include "engine/core/listeners.hpp"
#include "engine/ui/canvas.hpp"
#include "sim/region/story/story.hpp"

namespace present {

class QuestNews {
public:
    QuestNews(const region::Story& story, core::EventBus& bus);

    void update(float seconds);
    /// In a wide picture it keeps beneath `below`.
    void draw(const ui::Canvas& canvas, float below = 0) const;

private:
    void hear(const region::Id& id);
    void announce(const region::QuestDef& quest);

    const region::Story* story_;
    std::string title_;
    std::string detail_;
    std::set<region::Id> past_halfway_;
    bool complete_ = false;
    float age_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
