// How things are set down, pushed, ridden and slid.
#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"
#include "sim/region/scripts/things.hpp"

namespace region {
namespace {

/// In front of Hoppy, where a load is set down, and how far from there a plate takes it.
constexpr float load_reach = 0.9f;
constexpr float plate_pull = 1.3f;
/// From a plate's middle, within which a pushed thing settles on it, and past which it has left.
constexpr float plate_catch = 0.75f;
constexpr float plate_release = 0.85f;
constexpr core::Ticks settling = core::to_ticks(0.6);
/// Between Hoppy's side and a thing's, within which they touch.
constexpr float push_contact = 0.2f;

vec3 where_load_goes(const physics::CharacterState& hero) {
    const vec2 ahead = heading(hero.yaw) * load_reach;
    return hero.position + vec3(ahead.x, 0, ahead.y);
}

}  // namespace

void Things::step(Hero& hero, const Controls& controls, const std::function<bool(const Thing&)>& busy, Events& events) {
    pushing_ = false;
    for (Thing& thing : things_) {
        const vec3 before = thing.position;
        thing.resting = std::max(thing.resting - 1, 0);
        if (!thing.ahead.empty()) {
            travel(thing);
        } else if (thing.record->use == Use::push && thing.present && !pushing_ && !carried_ && !busy(thing)) {
            pushing_ = push(thing, hero, controls.move, events);
        }
        thing.velocity = (thing.position - before) / moves::tick;

        const bool strayed = thing.record->use == Use::ride && thing.ahead.empty() && thing.position != thing.home;
        const float apart = ground_distance(thing.position, hero.body().position);
        // One who has come back to its home some other way wants it there, however short its route.
        if (strayed && (apart > thing.record->leash || ground_distance(thing.home, hero.body().position) < apart / 2)) {
            send_home(thing, events);
        }
    }
    steer_ride(hero, controls, events);
}

const Thing* Things::plate_ahead(const Hero& hero) const {
    return carried_ ? plate_near(things_[*carried_], where_load_goes(hero.body()), plate_pull) : nullptr;
}

const Thing* Things::plate_near(const Thing& thing, vec3 place, float range) const {
    const Thing* nearest = nullptr;
    for (const Thing& plate : things_) {
        const bool suits = plate.record->use == Use::plate && plate.present && plate.script == thing.script;
        const float distance = glm::distance(plate.position, place);
        const auto holds = [&](const Thing& other) { return other.on == plate.index && other.present; };
        if (suits && distance < range && std::ranges::none_of(things_, holds)) {
            range = distance;
            nearest = &plate;
        }
    }
    return nearest;
}

void Things::put_on(Thing& thing, const Thing& plate, Events& events) {
    thing.on = plate.index;
    tell(thing, Handling::placed, events);
    happenings_.push_back({Cause::place, thing.index, plate.index});
}

void Things::take_off_plate(Thing& thing) {
    if (thing.on) {
        happenings_.push_back({Cause::lift, thing.index, std::exchange(thing.on, std::nullopt)});
    }
}

/// What effects have made of its colour and its label stays.
void Things::send_home(Thing& thing, Events& events) {
    tell(thing, Handling::sent_home, events);
    take_off_plate(thing);
    const Thing before = thing;
    reset(thing);
    thing.color = before.color;
    thing.label = before.label;
    thing.hidden = before.hidden;
    thing.present = before.present;
}

void Things::set_down(const Hero& hero, Events& events) {
    constexpr vec3 knee{0, 0.6f, 0};
    const Thing* plate = plate_ahead(hero);
    Thing& load = things_[*std::exchange(carried_, std::nullopt)];
    load.velocity = vec3(0);
    if (plate != nullptr) {
        load.position = plate->position;
        put_on(load, *plate, events);
        return;
    }
    // With a wall or a drop in front it goes at Hoppy's feet, where it is sure to be within reach.
    const vec3 feet = hero.body().position;
    const vec3 ahead = where_load_goes(hero.body());
    const physics::World& world = land_->world();
    const auto floor =
        world.cast_ray(feet + knee, ahead + knee) ? std::nullopt : world.cast_ray(ahead + knee, ahead - knee);
    load.position = floor ? floor->point : feet;
    load.position.y = std::max(load.position.y, land_->afloat(plan_of(load.position)).y);
    tell(load, Handling::set_down, events);
}

/// From its home it goes out along its route, and from the far end it comes back.
void Things::board(Thing& thing) {
    std::vector<vec3> places{thing.home};
    for (const Waypoint& waypoint : thing.record->route) {
        places.push_back(place_of(waypoint, *land_));
    }
    if (thing.position == thing.home) {
        std::ranges::reverse(places);
    }
    places.pop_back();
    thing.ahead = places;
    thing.resting = moves::mount;
    ridden_ = thing.index;
}

void Things::steer_ride(Hero& hero, const Controls& controls, Events& events) {
    constexpr float hop_off = 4;  // m/s.
    if (!ridden_) {
        if (hero.motion() == Motion::riding) {
            hero.dismount(vec2(0), events);
        }
        return;
    }
    const Thing& ride = things_[*ridden_];
    if (ride.ahead.empty()) {
        happenings_.push_back({Cause::arrive, ride.index});
    }
    if (ride.ahead.empty() || controls.jump) {
        hero.dismount(ride.ahead.empty() ? heading(ride.yaw) * hop_off : plan_of(ride.velocity), events);
        ridden_.reset();
    } else {
        hero.ride(ride.position + vec3(0, ride.record->height, 0), ride.yaw, events);
    }
}

void Things::travel(Thing& thing) const {
    constexpr float acceleration = 9;  // m/s².
    constexpr float turn_rate = 3;     // rad/s.
    if (thing.resting > 0) {
        return;
    }
    const vec3 next = thing.ahead.back();
    const float left = glm::distance(thing.position, next);
    const float braked = thing.ahead.size() > 1 ? thing.record->speed : 0.5f + std::sqrt(2 * acceleration * left);
    const float speed =
        std::min({thing.record->speed, braked, glm::length(thing.velocity) + acceleration * moves::tick});
    if (left <= speed * moves::tick) {
        thing.position = next;
        thing.ahead.pop_back();
        // Or the push that brought it to a plate would take it straight off again.
        thing.resting = thing.on ? settling : 0;
        return;
    }
    thing.position = glm::mix(thing.position, next, speed * moves::tick / left);
    if (thing.record->use == Use::ride && ground_distance(thing.position, next) > 0.1f) {
        thing.position.y = std::max(thing.position.y, land_->afloat(plan_of(thing.position)).y);
        const float turn = turn_between(thing.yaw, yaw_of(plan_of(next - thing.position)));
        thing.yaw += std::clamp(turn, -turn_rate * moves::tick, turn_rate * moves::tick);
    }
}

bool Things::push(Thing& thing, const Hero& hero, vec2 stick, Events& events) {
    constexpr float squarely = 0.6f;
    const physics::CharacterState& body = hero.body();
    const vec2 here = plan_of(thing.position);
    const vec2 way = way_between(vec2(0), stick);
    const float gap = glm::distance(plan_of(body.position), here) - thing.record->radius - fight::hero_girth;
    const bool able = hero.act() == Hero::Act::free && hero.motion() == Motion::on_foot && body.grounded &&
                      std::abs(body.position.y - thing.position.y) < 1;
    if (!able || gap > push_contact || glm::dot(way, way_between(plan_of(body.position), here)) < squarely) {
        return false;
    }
    const vec2 next = here + way * (moves::push_speed * moves::tick);
    if (thing.resting > 0 || !has_room(thing, next) || !allows(thing)) {
        return true;
    }
    thing.position = land_->on_ground(next);
    if (thing.on && glm::distance(things_[*thing.on].position, thing.position) > plate_release) {
        take_off_plate(thing);
    } else if (const Thing* plate = thing.on ? nullptr : plate_near(thing, thing.position, plate_catch)) {
        thing.ahead = {plate->position};
        put_on(thing, *plate, events);
    }
    return true;
}

bool Things::has_room(const Thing& thing, vec2 place) const {
    const auto in_the_way = [&](const Thing& other) {
        const float apart = glm::distance(plan_of(other.position), place);
        const bool solid = other.present && (other.record->blocks || other.record->use == Use::push);
        const bool closing = apart < ground_distance(other.position, thing.position);
        return solid && closing && apart < other.record->radius + thing.record->radius;
    };
    const float room = std::min(thing.record->radius, Clearance::ample / 2);
    return land_->clearance().at(place) >= room && glm::distance(place, plan_of(thing.home)) <= thing.record->leash &&
           std::ranges::none_of(things_, in_the_way);
}

}  // namespace region
