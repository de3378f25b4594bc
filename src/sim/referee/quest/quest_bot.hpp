// A bot that plays a region's quests, whatever they are, through the same controls and menus as a person. It only
// looks at the region. It knows what the map would show for each quest, reads ahead in dialogue, and follows
// each script's solution. Metres.
#pragma once

#include "sim/referee/quest/traveller.hpp"
#include "sim/region/story/goal.hpp"

namespace referee {

class QuestBot {
public:
    /// Which quest it turns to after each step.
    enum class Order : std::uint8_t { nearest_first, main_first };

    explicit QuestBot(Order order = Order::nearest_first) : order_(order) {}

    /// Call once before each step. Empty when no quest has anything left that it can get to.
    std::optional<Decision> decide(const region::Region& region);
    /// In place of that, for a goal that is no quest's.
    Decision decide(const region::Region& region, const region::Goal& goal);

    /// It leaves these alone.
    void set_aside(std::set<region::Id> quests) { set_aside_ = std::move(quests); }
    /// The one that it is working on, or null.
    const region::QuestDef* quest() const { return quest_; }

private:
    /// What must be seen to before any goal: a conversation, a scene, a race, a fight or loot.
    std::optional<Decision> react(const region::Region& region);
    void choose_quest(const region::Region& region);
    Decision converse(const region::Region& region);
    Decision pursue(const region::Goal& goal, const region::Region& region);

    Order order_;
    const region::QuestDef* quest_ = nullptr;
    const region::Step* step_ = nullptr;     ///< Of that quest, when it was chosen.
    const region::ItemDef* ware_ = nullptr;  ///< What it went into this conversation to buy.
    bool shop_opens_ = false;
    std::set<region::Id> set_aside_;
    Traveller traveller_;
};

/// The first move that the goal needs and Hoppy lacks.
std::optional<region::Move> move_lacked(const region::Goal& goal, const region::Region& region);

}  // namespace referee
