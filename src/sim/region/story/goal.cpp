#include "sim/region/story/goal.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"
#include "sim/region/region.hpp"
#include "sim/region/scripts/script_search.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/story/whereabouts.hpp"
#include "sim/region/travel.hpp"

namespace region {
namespace {

/// Keeps, of the goals that it is shown, the one nearest to Hoppy.
class NearestGoal {
public:
    explicit NearestGoal(const Region& region) : from_(plan_of(region.hero().body().position)) {}

    void consider(const std::optional<Goal>& goal) {
        if (goal && (!best_ || glm::distance(goal->at, from_) < glm::distance(best_->at, from_))) {
            best_ = goal;
        }
    }

    const std::optional<Goal>& best() const { return best_; }

private:
    vec2 from_;
    std::optional<Goal> best_;
};

std::optional<Goal> goal_of_villager(const Id& id, const Region& region) {
    for (const Villager& villager : region.village().villagers()) {
        if (villager.record->id == id) {
            return Goal{.at = plan_of(villager.body.position), .villager = villager.record};
        }
    }
    return std::nullopt;
}

/// The nearest living monster of a wanted kind, or while there is none the nearest place to wait for one to return.
template <class Wanted>
std::optional<Goal> goal_of_hunt(const Wanted& wanted, const Region& region) {
    NearestGoal nearest(region);
    for (const Monster& monster : region.monster_system().monsters()) {
        if (monster.health > 0 && wanted(*monster.record)) {
            nearest.consider(Goal{.at = plan_of(monster.body.position)});
        }
    }
    if (nearest.best()) {
        return nearest.best();
    }
    for (const DenState& state : region.monster_system().dens()) {
        if (wanted(state.creature()) && hold(state.den().when, region.content(), region.progress())) {
            // One that has only now opened is about to fill, wherever Hoppy is.
            const vec2 place = state.open() ? state.retreat() : state.middle();
            nearest.consider(Goal{.at = place, .retreat = state.open()});
        }
    }
    return nearest.best();
}

std::optional<Goal> goal_of_shop(const ItemDef& item, const Region& region) {
    NearestGoal nearest(region);
    for (const Villager& villager : region.village().villagers()) {
        if (std::ranges::count(villager.record->sells, item.id) > 0) {
            nearest.consider(Goal{.at = plan_of(villager.body.position), .villager = villager.record, .ware = &item});
        }
    }
    return nearest.best();
}

/// A villager whose next greeting would give one.
std::optional<Goal> goal_of_gift(const ItemDef& item, const Region& region) {
    NearestGoal nearest(region);
    for (const Villager& villager : region.village().villagers()) {
        const DialogueDef& dialogue = region.content().dialogues.at(villager.record->dialogue);
        const Line* line = opening_of(dialogue, region.content(), region.progress());
        if (line != nullptr && line->outcome.advance.empty() && line->outcome.start.empty() &&
            gift_of(*line, item.id) > 0) {
            nearest.consider(Goal{.at = plan_of(villager.body.position), .villager = villager.record, .gift = &item});
        }
    }
    return nearest.best();
}

/// One that is lying about comes first, then a gift, then one that Hoppy can pay for, then one to be fought for.
std::optional<Goal> goal_of_item(const ItemDef& item, const Region& region) {
    NearestGoal lying(region);
    for (const Pickup& pickup : region.pickups().pickups()) {
        if (pickup.item == &item) {
            lying.consider(
                Goal{.at = plan_of(pickup.position),
                     .spot = pickup.cache != nullptr ? region.land().find_spot(pickup.cache->site.spot) : nullptr});
        }
    }
    if (lying.best()) {
        return lying.best();
    }
    if (const std::optional<Goal> gift = goal_of_gift(item, region)) {
        return gift;
    }
    const std::optional<Goal> shop = goal_of_shop(item, region);
    if (shop && item.price <= region.progress().bits) {
        return shop;
    }
    const auto yields = [&](const CreatureDef& creature) {
        return std::ranges::count(creature.drops, item.id, &Drop::item) > 0;
    };
    const std::optional<Goal> hunt = goal_of_hunt(yields, region);
    return hunt ? hunt : shop;
}

/// The script that raises it, or else the villager who does.
std::optional<Goal> goal_of_flag(const Id& flag, const Region& region) {
    if (const ScriptDef* script = script_raising(flag, region.content())) {
        const Spot* spot = region.land().find_spot(script->site.spot);
        return spot == nullptr
                   ? std::nullopt
                   : std::optional(Goal{.at = spot->at + script->site.offset, .spot = spot, .script = script});
    }
    const VillagerDef* villager = villager_raising(flag, region.content());
    return villager == nullptr ? std::nullopt : goal_of_villager(villager->id, region);
}

std::optional<Goal> goal_of_step(const Step& step, const Region& region) {
    const std::string_view item = item_of(step);
    if (!item.empty() && count_of(item, region.progress()) < step.count) {
        return goal_of_item(region.content().items.find(item)->second, region);
    }
    if (is_spoken(step)) {
        return goal_of_villager(step.target, region);
    }
    if (step.kind == StepKind::defeat) {
        return goal_of_hunt([&](const CreatureDef& creature) { return creature.id == step.target; }, region);
    }
    if (step.kind == StepKind::flag) {
        return goal_of_flag(step.target, region);
    }
    const Spot* spot = step.kind == StepKind::reach ? region.land().find_spot(step.target) : nullptr;
    return spot == nullptr ? std::nullopt : std::optional(Goal{.at = spot->at, .spot = spot});
}

std::optional<Goal> goal_at_hand(const QuestDef& quest, const Region& region) {
    const Step* step = current_step(quest, region.progress());
    return step != nullptr ? goal_of_step(*step, region) : goal_of_villager(quest.giver, region);
}

/// The place that the player must go to first: the hole or the ride that leads to a spot, while Hoppy is on the ground.
vec2 marker_of(const Goal& goal, const Region& region) {
    const vec3 feet = region.hero().body().position;
    const Spot* spot = goal.spot;
    if (spot == nullptr || !spot->way || glm::distance(spot->at, plan_of(feet)) < 2 * spot->radius) {
        return goal.at;
    }
    const Thing* start = start_of(*spot->way, region.scripts().things().all());
    return start != nullptr && region.land().open_at(plan_of(feet)) ? plan_of(start->position) : goal.at;
}

}  // namespace

std::optional<Goal> goal_of(const QuestDef& quest, const Region& region) {
    const QuestState state = state_of(quest, region.progress());
    if (state != QuestState::active && state != QuestState::available) {
        return std::nullopt;
    }
    if (const std::optional<Goal> goal = goal_at_hand(quest, region)) {
        return goal;
    }
    const RegionDef* wanted = region_wanted(quest, region.content(), region.progress());
    const Step* step = current_step(quest, region.progress());
    if (wanted == nullptr && (step == nullptr || step->kind != StepKind::deed)) {
        return std::nullopt;
    }
    return goal_toward(wanted != nullptr ? wanted->id : Id(), region);
}

std::optional<Goal> goal_toward(const Id& other, const Region& region) {
    const ThingDef* door = door_toward(region.land().record().id, other, region.content(), region.progress());
    const std::span things = region.scripts().things().all();
    const auto thing = std::ranges::find(things, door, &Thing::record);
    if (thing == things.end()) {
        return std::nullopt;
    }
    return Goal{.at = plan_of(thing->position), .spot = region.land().find_spot(door->home.site.spot), .door = &*thing};
}

std::optional<vec2> find_goal(const Region& region) {
    if (const std::optional<Race>& race = region.scripts().race()) {
        return plan_of(race->gates()[race->passed()]);
    }
    const QuestDef* tracked = tracked_quest(region.content(), region.progress());
    NearestGoal here(region);
    NearestGoal elsewhere(region);
    for (const auto& [id, quest] : region.content().quests) {
        const bool on_offer = state_of(quest, region.progress()) == QuestState::available;
        if (tracked == nullptr ? on_offer : &quest == tracked) {
            const std::optional<Goal> goal = goal_of(quest, region);
            (goal && goal->door != nullptr ? elsewhere : here).consider(goal);
        }
    }
    const std::optional<Goal>& best = here.best() ? here.best() : elsewhere.best();
    return best ? std::optional(marker_of(*best, region)) : std::nullopt;
}

}  // namespace region
