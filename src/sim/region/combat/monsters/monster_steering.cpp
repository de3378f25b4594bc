// Where a monster walks between its attacks.
#include <algorithm>

#include "sim/region/combat/monsters/monster_ai.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

vec2 MonsterAi::amble() {
    constexpr double restlessness = 0.25 * core::tick_seconds;  // A new place every four seconds or so.
    constexpr float arrived = 0.3f;
    const CreatureDef& record = *monster_.record;
    if (record.tactic != Tactic::guardian && random_.chance(restlessness)) {
        const auto bearing = static_cast<float>(2 * std::numbers::pi * random_.unit());
        const vec2 wander_point = home_ + heading(bearing) * fight::amble_radius;
        wander_point_ = land_->open_between(home_, wander_point) ? wander_point : home_;
    }
    const vec2 here = plan_of(monster_.body.position);
    return glm::distance(here, wander_point_) < arrived
               ? vec2(0)
               : way_between(here, wander_point_) * record.speed * fight::amble_speed;
}

vec2 MonsterAi::chase(vec3 hero) {
    const CreatureDef& record = *monster_.record;
    const bool blocked = rest_ == 0 && !ready(hero);
    if (blocked && act_ticks_ % fight::attack_patience == fight::attack_patience - 1) {
        next_attack_ = (chosen_attack_ + 1) % phase().attacks.size();
    }
    const vec2 here = plan_of(monster_.body.position);
    const float distance = glm::distance(here, plan_of(hero));
    const float wanted = range_of(monster_) * fight::standoff;
    const float side = monster_.id % 2 == 0 ? 1 : -1;
    if (distance > range_of(monster_) || blocked) {
        // Neighbours swing out to opposite sides, or they would queue behind one another.
        const vec2 way = legs_.way_to(plan_of(hero));
        const bool alone = record.tactic == Tactic::guardian || record.tactic == Tactic::charger;
        const float swerve = !alone && legs_.way_is_straight() ? fight::flanking * side : 0;
        return way == vec2(0) ? way : heading(yaw_of(way) + swerve) * record.speed;
    }
    const vec2 toward = way_between(here, plan_of(hero));
    if (record.tactic == Tactic::guardian) {
        return distance > record.reach ? toward * record.speed : vec2(0);
    }
    // It holds its distance and sidles round, slower backward than forward so that it can be caught.
    constexpr float backward = -0.6f;
    const vec2 round = right_hand(toward) * (record.tactic == Tactic::swarm ? 1 : -side);
    const float sidling = record.tactic == Tactic::swarm ? 0.7f : 0.25f;
    const vec2 way = toward * std::clamp(distance - wanted, backward, 1.0f) + round * sidling;
    const vec2 velocity = way / std::max(glm::length(way), 1.0f) * record.speed;
    const bool strays = glm::distance(here + velocity, home_) > record.leash;
    return strays ? vec2(0) : velocity;
}

vec2 MonsterAi::go_home() {
    constexpr float arrived = 1;
    if (glm::distance(plan_of(monster_.body.position), home_) < arrived || act_ticks_ > fight::longest_return) {
        monster_.health = monster_.record->health;
        enter_phase(0);
        wander_point_ = home_;
        begin(Act::idle);
        return vec2(0);
    }
    return legs_.way_to(home_) * monster_.record->speed;
}

void MonsterAi::walk(vec2 wanted, const Positions& positions) {
    const vec2 here = plan_of(monster_.body.position);
    const vec2 hero = plan_of(positions.hero.position);
    const float radius = monster_.record->radius;
    vec2 velocity = legs_.paced(wanted);
    for (const Foe& other : positions.foes) {
        if (other.id != monster_.id) {
            velocity = kept_clear(velocity, here, plan_of(other.position), radius + other.radius);
        }
    }
    for (const vec3 bystander : positions.bystanders) {
        velocity = kept_clear(velocity, here, plan_of(bystander), radius + fight::bystander_girth);
    }
    legs_.move(kept_clear(velocity, here, hero, radius + fight::hero_girth));

    const bool squaring_up = monster_.act == Act::chasing && monster_.record->tactic != Tactic::swarm &&
                             glm::distance(here, hero) <= range_of(monster_);
    if (squaring_up) {
        legs_.turn_toward(yaw_of(hero - here), monster_.record->turn_rate);
    } else if (wanted != vec2(0)) {
        legs_.turn_toward(yaw_of(wanted), monster_.record->turn_rate);
    }
}

}  // namespace region
