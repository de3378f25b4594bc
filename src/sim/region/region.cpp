#include "sim/region/region.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"
#include "sim/region/story/goal.hpp"

namespace region {
namespace {

constexpr float hours_a_day = 24;
constexpr float first_hour = 8;
constexpr float earshot = 2.8f;

/// The land may have changed since the last visit, so its place is moved to open ground.
Visit resume_visit(const Land& land, Progress& progress, Events& events) {
    const RegionDef& record = land.record();
    events.emplace_back(RegionEntered{record.id});
    const Visit first{.at = land.start(), .yaw = record.start_yaw, .hour = first_hour};
    Visit& visit = progress.visits.try_emplace(record.id, first).first->second;
    visit.at = land.nearest_open(visit.at);
    return visit;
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
      conversation_(story) {
    if (!land.record().companion.empty()) {
        companion_.emplace(land, visit_.at);
    }
    story.catch_up(events);
    goal_ = find_goal(*this);
}

void Region::step(const Controls& controls, Events& events) {
    const bool talking = conversation_.villager() != nullptr;
    const Controls obeyed = talking ? Controls{} : controls;
    const Positions positions = current_positions();
    step_hero(obeyed, positions, events);
    if (talking) {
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
    const bool able = hero_.act() == Hero::Act::free && !in_fight();
    return able && nearest != villagers.end() && distance(*nearest) <= earshot ? &*nearest : nullptr;
}

bool Region::in_fight() const {
    return std::ranges::any_of(monster_system_.foes(), &Foe::hostile);
}

Positions Region::current_positions() const {
    Positions positions{.hero = hero_.body(), .foes = monster_system_.foes(), .goal = goal_, .hour = hour()};
    for (const Villager& villager : village_.villagers()) {
        positions.bystanders.push_back(villager.body.position);
    }
    return positions;
}

void Region::step_hero(const Controls& controls, const Positions& positions, Events& events) {
    const Hero::StepResult result = hero_.step(controls, positions, events);
    if (result.woke && companion_) {
        companion_->wake_at_start();
    }
    if (result.eaten != nullptr) {
        use_now(*result.eaten, events);
    }
    if (result.swing) {
        apply_hits(monster_system_.take_swing(*result.swing, events), events);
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
    }
    if (const ItemDef* food = controls.eat ? story_->satchel().food_for(wounds()) : nullptr) {
        begin_meal(*food, events);
    }
}

void Region::explore(Events& events) {
    for (const Spot& spot : land_->record().spots) {
        if (glm::distance(spot.at, visit_.at) > spot.radius) {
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
