#include "sim/referee/quest/traveller.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace referee {
namespace {

using region::Motion;
using region::plan_of;
using region::Spot;
using region::WayKind;

constexpr core::Ticks longest_leg = core::to_ticks(60);
constexpr core::Ticks longest_stranded = core::to_ticks(10);
constexpr float waypoint_reached = 1.2f;

bool is_on_open_ground(const region::Land& land, region::vec3 feet) {
    constexpr float near = 1.5f;
    return feet.y - land.height_at(plan_of(feet)) < near &&
           glm::distance(land.nearest_open(plan_of(feet)), plan_of(feet)) < near;
}

/// The one with a way that Hoppy is on top of, or only just beside. Null on open ground, and anywhere else.
const Spot* spot_under(const region::Region& region) {
    constexpr float margin = 2.5f;
    const region::Land& land = region.land();
    const region::vec3 feet = region.hero().body().position;
    const auto holds = [&](const Spot& spot) {
        return spot.way && glm::distance(spot.at, plan_of(feet)) < spot.radius + margin &&
               std::abs(land.on_top(spot.at).y - feet.y) < margin;
    };
    const auto spot = std::ranges::find_if(land.record().spots, holds);
    return spot == land.record().spots.end() ? nullptr : &*spot;
}

const region::Thing* updraft_at(const region::Region& region, region::vec2 place) {
    const std::span things = region.scripts().things().all();
    const auto updraft = std::ranges::find_if(things, [&](const region::Thing& thing) {
        return thing.present && thing.record->use == region::Use::updraft &&
               glm::distance(plan_of(thing.position), place) < thing.record->radius;
    });
    return updraft == things.end() ? nullptr : &*updraft;
}

bool has_risen(const region::Thing& updraft, region::vec3 feet) {
    constexpr float hover = 1.5f;
    return feet.y > updraft.position.y + updraft.record->height - hover;
}

const Spot* landmark_near(const region::Region& region, region::vec2 goal) {
    const Spot* nearest = nullptr;
    for (const Spot& spot : region.land().record().spots) {
        const bool nearer = nearest == nullptr || glm::distance(spot.at, goal) < glm::distance(nearest->at, goal);
        nearest = nearer && !spot.way && region.can_travel_to(spot.id) ? &spot : nearest;
    }
    return nearest;
}

}  // namespace

std::optional<region::Move> move_lacked(const Spot* spot, const region::Region& region) {
    for (; spot != nullptr && spot->way; spot = region.land().find_spot(spot->way->from)) {
        const std::optional move = core::from_name<region::Move>(core::name_of(spot->way->by));
        if (move && !region::has_move(*move, region.content(), region.progress())) {
            return move;
        }
    }
    return std::nullopt;
}

Decision Traveller::toward(const region::Region& region, region::vec2 goal, const Spot* spot) {
    if (leg_ != nullptr) {
        return follow_leg(region);
    }
    const Spot* here = spot_under(region);
    if (spot == nullptr || !spot->way) {
        return on_foot(region, goal);
    }
    if (spot == here) {
        return {straight(region, goal, false)};
    }
    // The leg to take is the one that leaves from here, or else the first.
    const Spot* leg = spot;
    for (const Spot* from = region.land().find_spot(leg->way->from); from != here && from->way;
         from = region.land().find_spot(leg->way->from)) {
        leg = from;
    }
    return begin_leg(region, *leg, here);
}

Decision Traveller::use(const region::Region& region, const region::Thing& thing) {
    const region::vec2 here = plan_of(region.hero().body().position);
    if (region.within_reach() == &thing) {
        follower_.forget();
        return {{.interact = true}};
    }
    const region::Use use = thing.record->use;
    if (thing.entered && (use == region::Use::none || use == region::Use::plate || use == region::Use::path)) {
        // It has to be entered afresh.
        return {{.move = region::way_between(plan_of(thing.position), here) + region::vec2(0.01f, 0)}};
    }
    return toward(region, plan_of(thing.position), region.land().find_spot(thing.record->home.site.spot));
}

region::Controls Traveller::race_to(const region::Region& region, region::vec3 gate, float radius) {
    const region::Land& land = region.land();
    const region::vec3 feet = region.hero().body().position;
    if (is_on_open_ground(land, gate) && is_on_open_ground(land, feet) && region.hero().body().grounded) {
        region::Controls controls = follower_.toward(region, plan_of(gate));
        controls.sprint = true;
        return controls;
    }
    follower_.forget();
    const float above = feet.y - gate.y;
    const float distance = region::ground_distance(feet, gate);
    const region::Thing* updraft = updraft_at(region, plan_of(feet));
    // A glide loses about one metre in six, and a dive one in four.
    const bool short_of_height = above < distance / 6;
    const bool rising = updraft != nullptr && short_of_height && !has_risen(*updraft, feet);
    region::Controls controls = straight(region, plan_of(rising ? updraft->position : gate), true);
    controls.sprint = region.hero().motion() != Motion::gliding || above > distance / 4;
    controls.glide = above < distance / 2 + radius;
    return controls;
}

void Traveller::forget() {
    follower_.forget();
    leg_ = nullptr;
}

Decision Traveller::begin_leg(const region::Region& region, const Spot& spot, const Spot* here) {
    const Spot& from = *region.land().find_spot(spot.way->from);
    const region::Thing* start = region::start_of(*spot.way, region.scripts().things().all());
    const region::vec2 place = start != nullptr ? plan_of(start->home) : from.at;
    const physics::CharacterState& body = region.hero().body();
    const bool on_its_level = from.way ? here == &from : is_on_open_ground(region.land(), body.position);
    const bool near =
        glm::distance(plan_of(body.position), from.way ? place : region.land().nearest_open(place)) < waypoint_reached;
    if (start != nullptr ? region.within_reach() == start : on_its_level && near) {
        follower_.forget();
        leg_ = &spot;
        passed_ = 0;
        leg_ticks_ = 0;
        flown_ = false;
        return {{.interact = start != nullptr}};
    }
    return from.way ? Decision{straight(region, place, false)} : on_foot(region, place);
}

Decision Traveller::follow_leg(const region::Region& region) {
    const region::Hero& hero = region.hero();
    const region::vec3 feet = hero.body().position;
    const region::Way& way = *leg_->way;
    const bool standing = hero.motion() == Motion::on_foot && hero.body().grounded;
    flown_ = flown_ || hero.motion() == Motion::gliding;
    const bool fell_short = flown_ && standing && way.by == WayKind::glide && passed_ == way.through.size() &&
                            feet.y < region.land().on_top(leg_->at).y - 3;
    if ((standing && region.is_at(*leg_)) || fell_short || ++leg_ticks_ > longest_leg) {
        leg_ = nullptr;
        return {};
    }
    const region::vec2 next = passed_ < way.through.size() ? way.through[passed_] : leg_->at;
    const float distance = glm::distance(plan_of(feet), next);
    if (const region::Thing* updraft = updraft_at(region, next); passed_ < way.through.size()) {
        const bool reached = updraft != nullptr ? has_risen(*updraft, feet) : distance < waypoint_reached;
        passed_ += reached ? 1 : 0;
    }
    region::Controls controls = straight(region, next, way.by == WayKind::glide);
    controls.glide = controls.glide && (next != leg_->at || distance > leg_->radius / 3);
    return {controls};
}

Decision Traveller::on_foot(const region::Region& region, region::vec2 goal) {
    const Motion motion = region.hero().motion();
    const bool carried = motion == Motion::riding || motion == Motion::burrowing;
    const bool stranded = !carried && !is_on_open_ground(region.land(), region.hero().body().position);
    stranded_ = stranded ? stranded_ + 1 : 0;
    if (const Spot* landmark = stranded_ > longest_stranded ? landmark_near(region, goal) : nullptr) {
        stranded_ = 0;
        forget();
        return {.travel = landmark->id};
    }
    if (stranded && stranded_ % core::to_ticks(1) == 0) {
        follower_.forget();
    }
    region::Controls controls = follower_.toward(region, goal);
    controls.dodge = motion == Motion::climbing;
    return {controls};
}

region::Controls Traveller::straight(const region::Region& region, region::vec2 goal, bool flying) {
    constexpr float easing = 2.5f;  // Metres from the goal, within which it slows.
    constexpr core::Ticks patience = core::to_ticks(0.4);
    const physics::CharacterState& body = region.hero().body();
    const region::vec2 here = plan_of(body.position);
    const region::vec2 way = region::way_between(here, goal);
    const bool climbing = region.hero().motion() == Motion::climbing;
    held_up_ = !climbing && glm::length(body.velocity) < 0.5f ? held_up_ + 1 : 0;
    const auto drop_at = [&](float ahead) { return body.position.y - region.land().on_top(here + way * ahead).y; };
    const bool launching =
        flying && body.grounded && (updraft_at(region, here) != nullptr || (drop_at(0.9f) > 0.4f && drop_at(4) > 2));
    const float push = climbing ? 1 : std::clamp(glm::distance(here, goal) / easing, 0.35f, 1.0f);
    return {
        .move = way * push, .sprint = !flying && push == 1, .glide = flying, .jump = launching || held_up_ > patience};
}

}  // namespace referee
