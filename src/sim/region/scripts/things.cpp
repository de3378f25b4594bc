// What things are there, and what using one does. How they move is in thing_motion.cpp.
#include "sim/region/scripts/things.hpp"

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

/// Past a thing's radius.
constexpr float arms_reach = 1.5f;
/// Above or below a thing, from which it can still be used or entered.
constexpr float thing_level = 2;
/// How much farther a thing seems for being straight behind Hoppy.
constexpr float behind_penalty = 1.2f;

bool is_within(const Thing& thing, vec3 feet, float margin) {
    const float above = feet.y - thing.position.y;
    return above > -thing_level && above < std::max(thing.record->height, thing_level) &&
           ground_distance(feet, thing.position) <= thing.record->radius + margin;
}

bool takes_a_press(const Thing& thing) {
    constexpr std::array passive{Use::none, Use::plate, Use::path, Use::updraft};
    const bool nowhere_to_send = thing.record->use == Use::push && thing.position == thing.home;
    return thing.present && thing.ahead.empty() && !nowhere_to_send &&
           std::ranges::count(passive, thing.record->use) == 0;
}

}  // namespace

Things::Things(const WorldContent& content, const Progress& progress, const Land& land, vec3 hero)
    : content_(&content), progress_(&progress), land_(&land) {
    for (const auto& [id, script] : content.scripts) {
        if (land.find_spot(script.site.spot) == nullptr) {
            continue;
        }
        for (const ThingDef& record : script.things) {
            const vec3 home = place_of(record.home, land);
            things_.push_back({.index = static_cast<int>(things_.size()),
                               .script = &script,
                               .record = &record,
                               .home = home,
                               .position = home});
            things_.back().present = is_there(things_.back());
            things_.back().entered = is_within(things_.back(), hero, 0);
        }
    }
    for (Thing& thing : things_) {
        reset(thing);
    }
}

void Things::follow(const Hero& hero, Events& events) {
    const physics::CharacterState& body = hero.body();
    if (carried_) {
        Thing& load = things_[*carried_];
        load.position = body.position + vec3(0, fight::hero_physique.height, 0);
        load.velocity = body.velocity;
        load.yaw = body.yaw;
        if (ground_distance(load.position, load.home) > load.record->leash || !load.present) {
            send_home(load, events);
        } else if (hero.act() != Hero::Act::free) {
            set_down(hero, events);
        }
    }
    for (Thing& thing : things_) {
        thing.present = is_there(thing);
        const bool within = thing.present && hero.motion() != Motion::burrowing && is_within(thing, body.position, 0);
        if (!std::exchange(thing.entered, within) && within) {
            happenings_.push_back({Cause::enter, thing.index});
            if (thing.record->use == Use::path && allows(thing)) {
                door_ = thing.record;
            } else if (thing.record->use == Use::path) {
                events.emplace_back(Narrated{thing.record->name, thing.record->refusal});
            }
        }
    }
}

void Things::describe(Positions& positions) const {
    // The lift fades over this much of its top, so that a glider hovers there.
    constexpr float fading = 2.5f;
    positions.burden = burden();
    for (const Thing& thing : things_) {
        const ThingDef& record = *thing.record;
        if (thing.present && (record.blocks || record.use == Use::push) && thing.index != carried_) {
            positions.obstacles.push_back({thing.position, record.radius, record.height});
        }
        if (record.use == Use::updraft && thing.entered) {
            const float left = thing.position.y + record.height - positions.hero.position.y;
            positions.updraft = std::max(positions.updraft, core::saturate(left / fading));
        }
    }
}

void Things::use(int index, Hero& hero, Events& events) {
    Thing& thing = things_[index];
    const ThingDef& record = *thing.record;
    if (index == carried_) {
        set_down(hero, events);
        return;
    }
    if (!allows(thing)) {
        tell(thing, Handling::refused, events);
        events.emplace_back(Narrated{record.name, record.refusal});
        return;
    }
    if (record.use == Use::push) {
        send_home(thing, events);
        return;
    }
    tell(thing, record.use == Use::carry ? Handling::lifted : Handling::used, events);
    happenings_.push_back({Cause::use, index});
    if (!record.text.empty()) {
        events.emplace_back(Narrated{record.name, record.text});
    }
    if (record.use == Use::carry) {
        take_off_plate(thing);
        carried_ = index;
    } else if (record.use == Use::ride) {
        board(thing);
    } else if (record.use == Use::hole) {
        const auto is_exit = [&](const Thing& other) {
            return other.script == thing.script && other.record->id == record.to;
        };
        hero.burrow(thing.position, std::ranges::find_if(things_, is_exit)->position, events);
    } else if (record.use == Use::door || record.use == Use::corridor) {
        door_ = &record;
    }
}

void Things::start_afresh(vec3 hero, Events& events) {
    if (carried_) {
        send_home(things_[*carried_], events);
    }
    ridden_.reset();
    for (Thing& thing : things_) {
        thing.entered = is_within(thing, hero, 0);
    }
}

const Thing* Things::within_reach(const Hero& hero) const {
    const physics::CharacterState& body = hero.body();
    const bool steady = hero.motion() == Motion::swimming || (hero.motion() == Motion::on_foot && body.grounded);
    if (!steady || hero.act() != Hero::Act::free) {
        return nullptr;
    }
    const Thing* best = carried();
    float least = std::numeric_limits<float>::max();
    for (const Thing& thing : things_) {
        // A load can be taken on a ride or down a hole, but leaves no hand for anything else.
        const Use use = thing.record->use;
        const bool handless = carried_ && use != Use::ride && use != Use::hole;
        if (handless || !takes_a_press(thing) || !is_within(thing, body.position, arms_reach)) {
            continue;
        }
        const float facing = glm::dot(way_between(plan_of(body.position), plan_of(thing.position)), heading(body.yaw));
        const float distance = ground_distance(body.position, thing.position) + behind_penalty * (1 - facing) / 2;
        if (distance < least) {
            least = distance;
            best = &thing;
        }
    }
    return best;
}

bool Things::allows(const Thing& thing) const {
    const bool able = thing.record->use != Use::hole || has_move(Move::burrow, *content_, *progress_);
    return able && hold(thing.record->needs, *content_, *progress_);
}

Burden Things::burden() const {
    if (carried_) {
        return Burden::carrying;
    }
    return pushing_ ? Burden::pushing : Burden::none;
}

void Things::reset(Thing& thing) {
    constexpr float exactly = 0.3f;
    for (std::optional<int>* held : {&carried_, &ridden_}) {
        *held = *held == thing.index ? std::nullopt : *held;
    }
    thing = {.index = thing.index,
             .script = thing.script,
             .record = thing.record,
             .home = thing.home,
             .position = thing.home,
             .yaw = thing.record->yaw,
             .color = thing.record->color,
             .label = thing.record->label,
             .entered = thing.entered};
    thing.present = is_there(thing);
    const bool movable = thing.record->use == Use::carry || thing.record->use == Use::push;
    for (Thing& other : things_) {
        // Whatever has been left on the plate that it began on makes way.
        if (movable && other.on && glm::distance(things_[*other.on].position, thing.home) < exactly) {
            other.on.reset();
            other.position += vec3(2 * (other.record->radius + thing.record->radius), 0, 0);
        }
    }
    if (const Thing* plate = movable ? plate_near(thing, thing.home, exactly) : nullptr) {
        thing.on = plate->index;
    }
}

void Things::tell(const Thing& thing, Handling how, Events& events) {
    events.emplace_back(ThingHandled{thing.index, thing.record->id, how, thing.position});
}

bool Things::is_there(const Thing& thing) const {
    return !thing.hidden && hold(thing.record->when, *content_, *progress_);
}

}  // namespace region
