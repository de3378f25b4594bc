// How Hoppy leaves a region, or is moved within it: doors, fast travel, and waking after a defeat.
#include "sim/region/ground_plan.hpp"
#include "sim/region/region.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/travel.hpp"

namespace region {

void Region::travel(const Id& landmark, Events& events) {
    if (can_travel_to(landmark)) {
        go_to(landmark, events);
    }
}

bool Region::can_travel_to(const Id& landmark) const {
    const auto has_it = [&](const auto& entry) {
        return std::ranges::count(entry.second.spots, landmark, &Spot::id) > 0;
    };
    const bool free = !in_fight() && !held_up() && !departure_ && hero_.act() != Hero::Act::fallen;
    return free && progress().landmarks.contains(landmark) && std::ranges::any_of(content().regions, has_it);
}

void Region::take_doors(Events& events) {
    const ThingDef* door = scripts_.take_door();
    if (door != nullptr && door->use != Use::corridor) {
        go_to(door->to, events);
    } else if (door != nullptr) {
        depart(Id(), events);
    } else if (standing_version() != version_ && scripts_.idle() && !held_up() && !in_fight()) {
        depart(land_->record().id, events);
    }
}

void Region::go_to(const Id& spot, Events& events) {
    const Spot& goal = spot_named(spot, content());
    const float yaw = goal.yaw.value_or(yaw_of(-goal.at));
    if (land_->find_spot(spot) != nullptr) {
        const vec3 place = goal.way ? land_->on_top(goal.at)
                                    : land_->on_ground(safe_place_near(goal.at, *land_, monster_system_.dens()));
        hero_.put_at(place, yaw, events);
        bring_along(events);
        events.emplace_back(HeroArrived{spot});
        return;
    }
    const Id& region = region_of(spot, content()).id;
    Visit& visit = story_->progress->visits.try_emplace(region, Visit{.hour = first_hour}).first->second;
    visit = {.at = goal.at, .yaw = yaw, .hour = visit.hour, .wounds = wounds()};
    story_->progress->region = region;
    depart(region, events);
}

void Region::depart(const Id& region, Events& events) {
    scripts_.start_afresh(hero_.body().position, events);
    departure_ = region;
    events.emplace_back(Progressed{});
    events.emplace_back(Departed{region});
}

/// Facing the way back to the fight.
void Region::wake(Events& events) {
    const vec2 fell = plan_of(hero_.body().position);
    const vec2 place = safe_place_near(fell, *land_, monster_system_.dens());
    hero_.wake_at(land_->on_ground(place), place == fell ? hero_.body().yaw : yaw_of(fell - place), events);
    bring_along(events);
    events.emplace_back(HeroWoke{});
}

void Region::bring_along(Events& events) {
    scripts_.start_afresh(hero_.body().position, events);
    if (companion_) {
        companion_->put_beside(plan_of(hero_.body().position), hero_.body().yaw);
    }
}

const RegionDef* Region::standing_version() const {
    const auto record = content().regions.find(land_->record().id);
    return record == content().regions.end() ? nullptr : &as_it_stands(record->second, content(), progress());
}

}  // namespace region
