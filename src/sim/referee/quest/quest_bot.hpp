// A bot that plays a region's quests, whatever they are, through the same controls and menus as a person. It only
// looks at the region. It knows what the map would show for each quest, and reads ahead in dialogue. Metres.
#pragma once

#include "sim/referee/quest/route_follower.hpp"
#include "sim/region/story/goal.hpp"

namespace referee {

/// What a player does in one tick. The menu's part comes before the step.
struct Decision {
    region::Controls controls;
    std::optional<int> answer;
    bool leave = false;                    ///< The conversation.
    const region::ItemDef* buy = nullptr;  ///< In the shop that the last conversation opened.
};

class QuestBot {
public:
    /// Which quest it turns to after each step.
    enum class Order : std::uint8_t { nearest_first, main_first };

    explicit QuestBot(Order order = Order::nearest_first) : order_(order) {}

    /// Call once before each step. Empty when no quest has anything left to do in this region.
    std::optional<Decision> decide(const region::Region& region);

private:
    void choose_quest(const region::Region& region);
    Decision converse(const region::Region& region);
    region::Controls pursue(const region::Goal& goal, const region::Region& region);

    Order order_;
    const region::QuestDef* quest_ = nullptr;
    const region::Step* step_ = nullptr;     ///< Of that quest, when it was chosen.
    const region::ItemDef* ware_ = nullptr;  ///< What it went into this conversation to buy.
    bool shop_opens_ = false;
    RouteFollower follower_;
};

/// Does the menu's part of a decision. The controls are left for the caller to step with.
void work_menus(const Decision& decision, region::Region& region, region::Events& events);

}  // namespace referee
