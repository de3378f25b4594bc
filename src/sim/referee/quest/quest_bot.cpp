#include "sim/referee/quest/quest_bot.hpp"

#include <algorithm>
#include <utility>

#include "sim/referee/quest/dialogue_solver.hpp"
#include "sim/referee/quest/fighter.hpp"
#include "sim/referee/quest/puzzle_solver.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace referee {
namespace {

constexpr float loot_range = 10;
/// Above the ground, where Hoppy is standing on something.
constexpr float out_of_reach = 2.5f;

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

std::optional<region::Move> move_lacked(const region::Goal& goal, const region::Region& region) {
    return goal.script != nullptr ? move_lacked(*goal.script, region) : move_lacked(goal.spot, region);
}

std::optional<Decision> QuestBot::decide(const region::Region& region) {
    if (std::optional<Decision> reaction = react(region)) {
        return reaction;
    }
    const bool stale = quest_ == nullptr || region::current_step(*quest_, region.progress()) != step_ ||
                       set_aside_.contains(quest_->id);
    const std::optional<region::Goal> goal = stale ? std::nullopt : region::goal_of(*quest_, region);
    if (!goal || move_lacked(*goal, region)) {
        choose_quest(region);
    }
    if (quest_ == nullptr) {
        return std::nullopt;
    }
    return pursue(*region::goal_of(*quest_, region), region);
}

Decision QuestBot::decide(const region::Region& region, const region::Goal& goal) {
    const std::optional<Decision> reaction = react(region);
    return reaction ? *reaction : pursue(goal, region);
}

std::optional<Decision> QuestBot::react(const region::Region& region) {
    if (region.conversation().line() != nullptr) {
        return converse(region);
    }
    if (std::exchange(shop_opens_, false) && ware_ != nullptr) {
        return Decision{.buy = std::exchange(ware_, nullptr)};
    }
    if (region.scripts().scene() != nullptr || region.hero().act() == region::Hero::Act::fallen) {
        traveller_.forget();
        return Decision{.skip_scene = true};
    }
    if (const std::optional<region::Race>& race = region.scripts().race()) {
        const float radius = race->record().gates[race->passed()].radius;
        return Decision{race->ticks() < 0 ? region::Controls()
                                          : traveller_.race_to(region, race->gates()[race->passed()], radius)};
    }
    // From a cliff or the water there is no fighting, and no loot to be had.
    const region::vec3 feet = region.hero().body().position;
    if (region.hero().motion() != region::Motion::on_foot ||
        feet.y - region.land().height_at(region::plan_of(feet)) > out_of_reach) {
        return std::nullopt;
    }
    if (const std::optional<region::Controls> fighting = fight(region)) {
        traveller_.forget();
        return region.scripts().things().carried() != nullptr ? Decision{{.interact = true}} : Decision{*fighting};
    }
    if (const region::Pickup* loot = loot_near(region)) {
        return traveller_.toward(region, region::plan_of(loot->position));
    }
    return std::nullopt;
}

/// What is in this region comes before what is through a door.
void QuestBot::choose_quest(const region::Region& region) {
    quest_ = nullptr;
    std::tuple<bool, bool, float> best;
    for (const auto& [id, quest] : region.content().quests) {
        const std::optional<region::Goal> goal = region::goal_of(quest, region);
        if (!goal || set_aside_.contains(id) || move_lacked(*goal, region)) {
            continue;
        }
        const std::tuple cost(goal->door != nullptr, order_ == Order::main_first && !quest.main,
                              glm::distance(goal->at, hoppys_place(region)));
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
        const bool awaited = step_ != nullptr && step_->kind == region::StepKind::flag && outcome.flag == step_->target;
        return awaited || !outcome.start.empty() || !outcome.advance.empty() || (outcome.shop && ware_ != nullptr);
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

Decision QuestBot::pursue(const region::Goal& goal, const region::Region& region) {
    if (goal.script != nullptr) {
        return solve(*goal.script, region, traveller_);
    }
    if (const region::Thing* load = region.scripts().things().carried();
        load != nullptr && region.within_reach() == load) {
        return {{.interact = true}};
    }
    if (goal.door != nullptr) {
        return traveller_.use(region, *goal.door);
    }
    if (goal.ware != nullptr && goal.ware->price > region.progress().bits) {
        return traveller_.toward(region, earnings_near(region).value_or(goal.at));
    }
    const region::Villager* listener = region.within_earshot();
    if (listener != nullptr && listener->record == goal.villager) {
        ware_ = goal.ware;
        traveller_.forget();
        return {{.interact = true}};
    }
    return traveller_.toward(region, goal.at, goal.spot);
}

}  // namespace referee
