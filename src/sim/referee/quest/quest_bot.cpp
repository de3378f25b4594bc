#include "sim/referee/quest/quest_bot.hpp"

#include <algorithm>
#include <utility>

#include "sim/referee/quest/dialogue_solver.hpp"
#include "sim/referee/quest/fighter.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace referee {
namespace {

constexpr float loot_range = 10;

region::vec2 hoppys_place(const region::Region& region) {
    return region::plan_of(region.hero().body().position);
}

const region::Pickup* loot_near(const region::Region& region) {
    const std::span pickups = region.pickups().pickups();
    const auto loot = std::ranges::find_if(pickups, [&](const region::Pickup& pickup) {
        return pickup.dropped && glm::distance(region::plan_of(pickup.position), hoppys_place(region)) < loot_range;
    });
    return loot == pickups.end() ? nullptr : &*loot;
}

/// The nearest monster that carries bits.
std::optional<region::vec2> earnings_near(const region::Region& region) {
    const region::vec2 here = hoppys_place(region);
    std::optional<region::vec2> nearest;
    for (const region::Monster& monster : region.monster_system().monsters()) {
        const region::vec2 place = region::plan_of(monster.body.position);
        const bool nearer = !nearest || glm::distance(place, here) < glm::distance(*nearest, here);
        if (monster.health > 0 && monster.record->bits > 0 && nearer) {
            nearest = place;
        }
    }
    return nearest;
}

}  // namespace

std::optional<Decision> QuestBot::decide(const region::Region& region) {
    if (region.conversation().line() != nullptr) {
        return converse(region);
    }
    if (std::exchange(shop_opens_, false) && ware_ != nullptr) {
        return Decision{.buy = std::exchange(ware_, nullptr)};
    }
    if (region.hero().act() == region::Hero::Act::fallen) {
        follower_.forget();
        return Decision{};
    }
    if (const std::optional<region::Controls> fighting = fight(region)) {
        follower_.forget();
        return Decision{*fighting};
    }
    if (const region::Pickup* loot = loot_near(region)) {
        return Decision{follower_.toward(region, region::plan_of(loot->position))};
    }
    const bool stale = quest_ == nullptr || region::current_step(*quest_, region.progress()) != step_;
    if (stale || !region::goal_of(*quest_, region)) {
        choose_quest(region);
    }
    if (quest_ == nullptr) {
        return std::nullopt;
    }
    return Decision{pursue(*region::goal_of(*quest_, region), region)};
}

void QuestBot::choose_quest(const region::Region& region) {
    quest_ = nullptr;
    std::pair<bool, float> best;
    for (const auto& [id, quest] : region.content().quests) {
        const std::optional<region::Goal> goal = region::goal_of(quest, region);
        if (!goal) {
            continue;
        }
        const std::pair cost(order_ == Order::main_first && !quest.main, glm::distance(goal->at, hoppys_place(region)));
        if (quest_ == nullptr || cost < best) {
            quest_ = &quest;
            step_ = region::current_step(quest, region.progress());
            best = cost;
        }
    }
}

/// It takes any business that the villager has, since one matter may stand in the way of another.
Decision QuestBot::converse(const region::Region& region) {
    const region::Conversation& talk = region.conversation();
    const region::WorldContent& content = region.content();
    const region::Line& line = *talk.line();
    shop_opens_ = shop_opens_ || line.outcome.shop;
    const WantedLine wanted = [&](const region::Line& ahead) {
        const region::Outcome& outcome = ahead.outcome;
        return !outcome.start.empty() || !outcome.advance.empty() || (outcome.shop && ware_ != nullptr);
    };
    const region::DialogueDef& dialogue = content.dialogues.at(talk.villager()->dialogue);
    if (const std::optional<int> answer = answer_toward(wanted, line, dialogue, content, region.progress())) {
        return {.answer = answer};
    }
    if (talk.choices().empty()) {
        return {.answer = 0};
    }
    shop_opens_ = false;
    return {.leave = true};
}

region::Controls QuestBot::pursue(const region::Goal& goal, const region::Region& region) {
    if (goal.ware != nullptr && goal.ware->price > region.progress().bits) {
        return follower_.toward(region, earnings_near(region).value_or(goal.at));
    }
    const region::Villager* listener = region.within_earshot();
    if (listener != nullptr && listener->record == goal.villager) {
        ware_ = goal.ware;
        follower_.forget();
        return {.interact = true};
    }
    return follower_.toward(region, goal.at);
}

void work_menus(const Decision& decision, region::Region& region, region::Events& events) {
    if (decision.answer) {
        region.answer(*decision.answer, events);
    }
    if (decision.leave) {
        region.leave_conversation(events);
    }
    if (decision.buy != nullptr) {
        region.buy(*decision.buy, events);
    }
}

}  // namespace referee
