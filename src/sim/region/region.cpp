#include "sim/region/region.hpp"

#include <algorithm>

#include "sim/region/events.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/goal.hpp"

namespace region {
namespace {

constexpr float hours_a_day = 24;
constexpr float first_hour = 8;
constexpr float earshot = 2.8f;

/// The land may have changed since the last visit, so its place is moved to open ground.
Visit resume_visit(const Land& land, Progress& progress, core::EventBus& bus) {
    const RegionDef& record = land.record();
    bus.publish(RegionEntered{record.id});
    const Visit first{.at = land.find_spot(record.start)->at, .yaw = record.start_yaw, .hour = first_hour};
    Visit& visit = progress.visits.try_emplace(record.id, first).first->second;
    visit.at = land.nearest_open(visit.at);
    return visit;
}

}  // namespace

Region::Region(const Land& land, Story& story, core::EventBus& bus)
    : land_(&land),
      story_(&story),
      bus_(&bus),
      visit_(resume_visit(land, *story.progress, bus)),
      hero_(content(), progress(), land, bus, visit_),
      village_(content(), land, bus, visit_.hour),
      monster_system_(content(), progress(), land, bus),
      pickups_(content(), *story.progress, land, bus),
      conversation_(content(), *story.progress, bus) {
    if (!land.record().companion.empty()) {
        companion_.emplace(land, bus, visit_.at);
    }
    story.quests.catch_up();
    goal_ = find_goal(*this);
}

void Region::step(const Controls& controls) {
    const bool talking = conversation_.villager() != nullptr;
    const Controls obeyed = talking ? Controls{} : controls;
    const Positions seen = sightings();
    hero_.step(obeyed, seen);
    if (talking) {
        monster_system_.wait();
    } else {
        monster_system_.step(seen);
    }
    village_.step(seen);
    if (companion_) {
        companion_->step(seen, obeyed.lead);
    }
    remember();
    pickups_.step(seen);
    act_on(obeyed);
    explore();
    goal_ = find_goal(*this);
}

void Region::use(const ItemDef& item) {
    story_->satchel.use(item, hero_.act() == Hero::Act::fallen ? 0 : wounds());
}

void Region::emote(const Id& name) {
    if (hero_.act() == Hero::Act::free) {
        bus_->publish(Emoted{name});
    }
}

const Villager* Region::within_earshot() const {
    const auto distance = [&](const Villager& villager) {
        return glm::distance(villager.body.position, hero_.body().position);
    };
    const std::span villagers = village_.villagers();
    const auto nearest = std::ranges::min_element(villagers, {}, distance);
    const bool able = hero_.act() == Hero::Act::free && !in_fight();
    return able && nearest != villagers.end() && distance(*nearest) <= earshot ? &*nearest : nullptr;
}

bool Region::in_fight() const {
    return std::ranges::any_of(monster_system_.foes(), &Foe::hostile);
}

Positions Region::sightings() const {
    Positions seen{.hero = hero_.body(), .foes = monster_system_.foes(), .goal = goal_, .hour = hour()};
    for (const Villager& villager : village_.villagers()) {
        seen.bystanders.push_back(villager.body.position);
    }
    return seen;
}

void Region::act_on(const Controls& controls) {
    if (const Villager* villager = controls.interact ? within_earshot() : nullptr) {
        conversation_.start(*villager->record);
    }
    if (const ItemDef* food = controls.eat ? story_->satchel.food_for(wounds()) : nullptr) {
        use(*food);
    }
}

void Region::explore() {
    for (const Spot& spot : land_->record().spots) {
        if (glm::distance(spot.at, visit_.at) > spot.radius) {
            continue;
        }
        if (!spot.name.empty() && story_->progress->landmarks.insert(spot.id).second) {
            bus_->publish(LandmarkFound{spot.id});
            bus_->publish(Progressed{});
        }
        bus_->publish(SpotReached{spot.id});
    }
}

/// Kept up every tick, so that a save at any moment is whole.
void Region::remember() {
    const float passed = hours_a_day * static_cast<float>(core::tick_seconds) / land_->record().day_seconds;
    visit_ = {.at = plan_of(hero_.body().position),
              .yaw = turn_between(0, hero_.body().yaw),
              .hour = std::fmod(hour() + passed, hours_a_day),
              .wounds = wounds()};
    story_->progress->visits[land_->record().id] = visit_;
}

}  // namespace region
