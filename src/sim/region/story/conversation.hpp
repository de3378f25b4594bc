// Walks through a villager's dialogue. Sends ConversationStarted, LineSpoken, ConversationEnded, QuestAccepted,
// Reported, ItemsGranted, Healed and Progressed.
#pragma once

#include <optional>

#include "engine/core/event_bus.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

class Conversation {
public:
    Conversation(const WorldContent& content, Progress& progress, core::EventBus& bus);

    void start(const VillagerDef& villager);
    /// Takes one of `choices()`, or goes on if there are none.
    void answer(int choice);
    /// Ends it at this line. What has been said stands, but no shop opens.
    void leave();

    /// Both are null between conversations.
    const VillagerDef* villager() const;
    const Line* line() const;
    /// Those of the line whose conditions hold.
    std::vector<const Choice*> choices() const;

private:
    void speak(const Line* line);
    void carry_out(const Outcome& outcome);
    void end(bool shop);

    const WorldContent* content_;
    Progress* progress_;
    core::EventBus* bus_;
    const VillagerDef* villager_ = nullptr;
    const DialogueDef* dialogue_ = nullptr;
    const Line* line_ = nullptr;
    bool shop_ = false;
    std::optional<Milestone> milestone_;  ///< The latest in this conversation, which any gift is taken to be for.
};

}  // namespace region
