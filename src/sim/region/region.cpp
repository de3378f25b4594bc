#include "sim/region/region.hpp"

#include <algorithm>
#include <bit>

#include "sim/region/ground_plan.hpp"
#include "sim/region/people/sights.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/story/goal.hpp"

namespace region {
namespace {

constexpr float hours_a_day = 24;
constexpr float earshot = 2.8f;

/// A spot that is off the open ground, and has that place within it.
const Spot* spot_with_a_way(const Land& land, vec2 place) {
    const auto holds = [&](const Spot& spot) { return spot.way && glm::distance(spot.at, place) <= spot.radius; };
    const auto spot = std::ranges::find_if(land.record().spots, holds);
    return spot == land.record().spots.end() || land.open_at(place) ? nullptr : &*spot;
}

/// The land may have changed since the last visit, so its place is moved to open ground, unless it was at a spot
/// that has a way.
Visit resume_visit(const Land& land, Progress& progress, Events& events) {
    const RegionDef& record = land.record();
    events.emplace_back(RegionEntered{record.id});
    progress.region = record.id;
    const Visit first{.at = land.start(), .yaw = record.start_yaw, .hour = first_hour};
    Visit& visit = progress.visits.try_emplace(record.id, first).first->second;
    const Spot* spot = spot_with_a_way(land, visit.at);
    visit.at = spot != nullptr ? spot->at : land.nearest_open(visit.at);
    return visit;
}

/// What a companion would have said, for a region that has none.
void put_on_cards(std::span<Event> events) {
    for (Event& event : events) {
        if (const auto* remark = std::get_if<Remarked>(&event); remark != nullptr && remark->villager.empty()) {
            event = Narrated{.text = remark->text};
        }
    }
}

}  // namespace

Region::Region(const Land& land, Story& story, Events& events)
    : land_(&land),
      story_(&story),
      visit_(resume_visit(land, *story.progress, events)),
      hero_(content(), progress(), land, visit_),
      village_(content(), land, visit_.hour),
      monster_system_(content(), progress(), land),
      pickups_(story, land),
      conversation_(story),
      scripts_(story, land, hero_.body().position, std::bit_cast<std::uint32_t>(visit_.hour)),
      version_(standing_version()) {
    if (!land.record().companion.empty()) {
        companion_.emplace(land, visit_.at);
    }
    if (hero_.health() <= 0) {
        wake(events);
    } else if (const Spot* spot = spot_with_a_way(land, visit_.at)) {
        hero_.put_at(land.on_top(spot->at), visit_.yaw, events);
        bring_along(events);
    }
    story.catch_up(events);
    goal_ = find_goal(*this);
}

void Region::step(const Controls& controls, Events& events) {
    if (departure_) {
        return;
    }
    const std::size_t first = events.size();
    const bool counting_down = scripts_.race() && scripts_.race()->ticks() < 0;
    const Controls obeyed = held_up() || counting_down ? Controls{} : controls;
    scripts_.move_things(hero_, obeyed, events);
    const Positions positions = current_positions();
    step_hero(obeyed, positions, events);
    if (held_up() || hero_.motion() == Motion::burrowing) {
        monster_system_.wait();
    } else {
        apply_hits(monster_system_.step(positions, hero_, events), events);
    }
    village_.step(positions, events);
    if (const std::optional<Blow> bite = companion_ ? companion_->step(positions, obeyed.lead, events) : std::nullopt) {
        apply_hits(monster_system_.take_bite(*bite, events), events);
    }
    record_visit();
    pickups_.step(positions, events);
    talk_or_eat(obeyed, events);
    explore(events);
    // A script that waits on the same turn of the story as the land does belongs to the changed land.
    scripts_.step(hero_, conversation_.villager() != nullptr || (standing_version() != version_ && scripts_.idle()),
                  events);
    show_villagers(obeyed, first, events);
    if (!companion_) {
        put_on_cards(std::span(events).subspan(first));
    }
    take_doors(events);
    goal_ = find_goal(*this);
}

void Region::answer(int choice, Events& events) {
    apply_turn(conversation_.answer(choice, events), events);
}

void Region::leave_conversation(Events& events) {
    conversation_.leave(events);
    apply_turn({}, events);
}

/// Time stands still in the satchel, so in a fight food taken from it must be eaten like any other.
void Region::use(const ItemDef& item, Events& events) {
    if (item.kind == ItemKind::food && in_fight()) {
        begin_meal(item, events);
    } else {
        use_now(item, events);
    }
}

void Region::begin_meal(const ItemDef& food, Events& events) {
    if (wounds() > 0 && spare_of(food.id, content(), progress()) > 0) {
        hero_.eat(food);
    } else {
        // It is refused, with the reason if there is one.
        use_now(food, events);
    }
}

void Region::use_now(const ItemDef& item, Events& events) {
    hero_.heal(story_->use(item, hero_.act() == Hero::Act::fallen ? 0 : wounds(), events), events);
}

void Region::emote(const Id& name, Events& events) {
    if (hero_.act() == Hero::Act::free) {
        events.emplace_back(Emoted{name});
        village_.notice_emote(name);
    }
}

const Villager* Region::within_earshot() const {
    const auto distance = [&](const Villager& villager) {
        return glm::distance(villager.body.position, hero_.body().position);
    };
    const std::span villagers = village_.villagers();
    const auto nearest = std::ranges::min_element(villagers, {}, distance);
    const bool able = hero_.act() == Hero::Act::free && hero_.motion() == Motion::on_foot && !in_fight() &&
                      scripts_.things().carried() == nullptr && !scripts_.race();
    if (!able || nearest == villagers.end() || distance(*nearest) > earshot) {
        return nullptr;
    }
    const Thing* thing = scripts_.within_reach(hero_);
    return thing != nullptr && glm::distance(thing->position, hero_.body().position) < distance(*nearest) ? nullptr
                                                                                                          : &*nearest;
}

const Thing* Region::within_reach() const {
    return held_up() || within_earshot() != nullptr ? nullptr : scripts_.within_reach(hero_);
}

bool Region::is_at(const Spot& spot) const {
    constexpr float level = 2;
    const vec3 feet = hero_.body().position;
    if (glm::distance(spot.at, plan_of(feet)) > spot.radius || hero_.motion() == Motion::burrowing) {
        return false;
    }
    return !spot.way || std::abs(land_->on_top(spot.at).y - feet.y) < level;
}

bool Region::in_fight() const {
    return std::ranges::any_of(monster_system_.foes(), &Foe::hostile);
}

Positions Region::current_positions() const {
    Positions positions{.hero = hero_.body(), .foes = monster_system_.foes(), .goal = goal_, .hour = hour()};
    for (const Villager& villager : village_.villagers()) {
        positions.bystanders.push_back(villager.body.position);
    }
    scripts_.things().describe(positions);
    return positions;
}

void Region::step_hero(const Controls& controls, const Positions& positions, Events& events) {
    const Hero::StepResult result = hero_.step(controls, positions, events);
    if (result.wakes) {
        wake(events);
    }
    if (companion_ && hero_.motion() == Motion::floundering && hero_.traversal().ticks() == 0) {
        companion_->call_ashore(events);
    }
    if (result.eaten != nullptr) {
        use_now(*result.eaten, events);
    }
    if (result.swing) {
        apply_hits(monster_system_.take_swing(*result.swing, events), events);
        if (!in_fight()) {
            scripts_.take_swing(result.swing->blow, hero_, events);
        }
    }
}

void Region::apply_hits(const std::vector<Hit>& hits, Events& events) {
    for (const Hit& hit : hits) {
        if (hit.by_hero && companion_) {
            companion_->earn_bite();
        }
        if (hit.fatal) {
            story_->defeat(hit.creature->id, events);
            pickups_.drop_loot(*hit.creature, hit.position);
        }
    }
}

void Region::apply_turn(const Conversation::Turn& turn, Events& events) {
    const VillagerDef* villager = conversation_.villager();
    village_.set_talking(villager != nullptr ? villager->id : Id());
    if (turn.spoken != nullptr) {
        village_.act_out(turn.spoken->emote);
    }
    if (turn.heals) {
        hero_.heal(wounds(), events);
    }
}

void Region::talk_or_eat(const Controls& controls, Events& events) {
    if (const Villager* villager = controls.interact ? within_earshot() : nullptr) {
        apply_turn(conversation_.start(*villager->record, events), events);
    } else if (controls.interact) {
        scripts_.use(hero_, events);
    }
    if (const ItemDef* food = controls.eat ? story_->satchel().food_for(wounds()) : nullptr) {
        begin_meal(*food, events);
    }
}

void Region::explore(Events& events) {
    for (const Spot& spot : land_->record().spots) {
        if (!is_at(spot)) {
            continue;
        }
        if (!spot.name.empty() && story_->progress->landmarks.insert(spot.id).second) {
            events.emplace_back(LandmarkFound{spot.id});
            if (companion_ && !spot.remark.empty()) {
                events.emplace_back(Remarked{.text = spot.remark});
            }
            events.emplace_back(Progressed{});
        }
        story_->reach(spot.id, events);
    }
}

void Region::show_villagers(const Controls& controls, std::size_t first, Events& events) {
    if (held_up()) {
        return;
    }
    for (const Sight sight : sights_of(*this, controls, std::span(events).subspan(first))) {
        village_.notice(sight, progress(), events);
    }
}

/// Kept up every tick, so that a save at any moment is whole.
void Region::record_visit() {
    const float passed = hours_a_day * static_cast<float>(core::tick_seconds) / land_->record().day_seconds;
    visit_ = {.at = plan_of(hero_.body().position),
              .yaw = turn_between(0, hero_.body().yaw),
              .hour = std::fmod(hour() + passed, hours_a_day),
              .wounds = wounds()};
    story_->progress->visits[land_->record().id] = visit_;
}

}  // namespace region
