#include "sim/region/combat/monsters/attack.hpp"

#include <algorithm>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

Warning warning_of(const Monster& monster, float yaw, core::Ticks ticks) {
    const AttackDef& made = monster.attack;
    return {.monster = monster.id,
            .kind = made.kind,
            .blow = {.origin = monster.body.position,
                     .yaw = yaw,
                     .reach = made.radius,
                     .arc = half_turn,
                     .damage = made.damage,
                     .knockback = made.knockback,
                     .unblockable = made.unblockable,
                     .low = made.low},
            .length = ticks,
            .left = ticks};
}

/// 0, 1, -1, 2, -2 and so on, so that the first is always straight at Hoppy.
float place_in_row(int index) {
    const int place = (index + 1) / 2;
    return static_cast<float>(index % 2 == 1 ? place : -place);
}

/// From Hoppy, across and away from the monster, in radii of a disc.
vec2 place_in_volley(const AttackDef& made, int index) {
    if (made.pattern == Volley::row) {
        return {fight::row_spacing * place_in_row(index), 0};
    }
    if (made.pattern == Volley::line) {
        const int place = index - made.count / 2;
        return {0, fight::line_spacing * static_cast<float>(place)};
    }
    const int around = made.count - 1;
    return index == around
               ? vec2(0)
               : heading(full_turn * static_cast<float>(index) / static_cast<float>(around)) * fight::ring_spacing;
}

void plan_swipe(Attack& attack, const Monster& monster) {
    Warning warning = warning_of(monster, attack.yaw, attack.windup + fight::strike_lands);
    warning.blow.reach = std::max(monster.attack.reach + fight::swipe_margin, range_of(monster));
    warning.blow.arc = monster.attack.arc;
    attack.warnings.push_back(warning);
}

/// Missiles and eruptions.
void plan_discs(Attack& attack, const Monster& monster, const physics::CharacterState& hero, const Land& land) {
    const AttackDef& made = monster.attack;
    const bool thrown = made.kind == AttackKind::missile;
    const core::Ticks ticks = attack.windup + fight::strike_lands + (thrown ? fight::missile_flight : 0);
    const vec2 here = plan_of(monster.body.position);
    const vec2 lead = plan_of(hero.velocity) * (fight::missile_lead * fight::tick * static_cast<float>(ticks));
    const vec2 ahead = heading(attack.yaw);
    vec2 mark = plan_of(hero.position) + lead;
    // Leading someone who runs at it must not turn it round.
    mark += ahead * std::max(monster.record->radius + fight::hero_girth - glm::dot(mark - here, ahead), 0.0f);
    attack.yaw = yaw_of(mark - here);
    for (int index = 0; index < made.count; ++index) {
        const vec2 offset = place_in_volley(made, index) * made.radius;
        const vec2 landing = mark + right_hand(ahead) * offset.x + ahead * offset.y;
        const core::Ticks delay = index * core::to_ticks(made.interval);
        Warning warning = warning_of(monster, attack.yaw, ticks + delay);
        warning.blow.origin = land.on_ground(landing);
        attack.warnings.push_back(warning);
        attack.strike = fight::strike + (thrown ? 0 : delay);
    }
}

/// Shockwaves and beams.
void plan_fronts(Attack& attack, const Monster& monster) {
    const AttackDef& made = monster.attack;
    const bool beam = made.kind == AttackKind::beam;
    const core::Ticks interval = std::max(core::to_ticks(made.interval), made.low ? fight::between_jumps : 0);
    for (int index = 0; index < made.count; ++index) {
        const float yaw = attack.yaw + (beam ? fight::beam_fan * place_in_row(index) : 0);
        Warning warning = warning_of(monster, yaw, attack.windup + fight::strike_lands + index * interval);
        warning.speed = made.speed;
        warning.half_width = beam ? made.radius : 0;
        warning.blow.reach = std::max(range_of(monster) + fight::front_overshoot, beam ? 0 : made.radius);
        attack.warnings.push_back(warning);
        const core::Ticks spent = warning.left - attack.windup + core::to_ticks(warning.blow.reach / made.speed) + 1;
        attack.strike = std::max(fight::strike, spent);
    }
}

void plan_leap(Attack& attack, const Monster& monster, const physics::CharacterState& hero, const Land& land) {
    const float touching = monster.record->radius + fight::hero_girth;
    const float length = std::max(ground_distance(monster.body.position, hero.position) - touching, 0.0f);
    Warning warning = warning_of(monster, attack.yaw, attack.windup + fight::leap_flight);
    warning.blow.origin = land.on_ground(plan_of(monster.body.position) + heading(attack.yaw) * length);
    warning.blow.reach = std::max(warning.blow.reach, touching + fight::swipe_margin);
    attack.warnings.push_back(warning);
    attack.moves_for = fight::leap_flight;
    attack.speed = length / (fight::tick * fight::leap_flight);
    attack.strike = fight::leap_flight + fight::strike;
}

void plan_run(Attack& attack, const Monster& monster, const physics::CharacterState& hero, const Land& land) {
    const bool dart = monster.attack.kind == AttackKind::dart;
    Warning warning = warning_of(monster, attack.yaw, attack.windup);
    warning.half_width = monster.record->radius + fight::hero_girth;
    warning.speed = monster.attack.speed;
    const float overshoot = dart ? fight::dart_overshoot : fight::charge_overshoot;
    const float wanted = ground_distance(monster.body.position, hero.position) + overshoot;
    const float stride = warning.speed * fight::tick;
    const auto after = [&](core::Ticks ticks) {
        return plan_of(monster.body.position) + heading(attack.yaw) * (stride * static_cast<float>(ticks));
    };
    const core::Ticks whole = core::to_ticks(wanted / warning.speed);
    attack.strike = 0;
    while (attack.strike < whole && land.open_at(after(attack.strike + 1))) {
        ++attack.strike;
    }
    if (!dart && attack.strike < whole) {
        // It pulls up short of water and slopes, and only what stands in its way stuns it.
        constexpr float feeler = 2.5f;
        const vec3 brow{0, monster.record->height / 3, 0};
        const vec2 end = after(attack.strike);
        const vec2 beyond = end + heading(attack.yaw) * feeler;
        const physics::Capsule bulk{land.on_ground(end) + brow, 0, monster.record->height / 3};
        const physics::World& world = land.world();
        attack.crashes = world.way_out(bulk) || world.sweep(bulk, land.on_ground(beyond) - land.on_ground(end));
    }
    warning.blow.reach = stride * static_cast<float>(attack.strike) + warning.half_width;
    attack.warnings.push_back(warning);
    attack.moves_for = attack.strike;
    attack.speed = warning.speed;
}

}  // namespace

float range_of(const Monster& monster) {
    // Nobody can be nearer than touching.
    return std::max(monster.attack.reach, (monster.record->radius + fight::hero_girth) / fight::standoff);
}

Attack plan_attack(const Monster& monster, const physics::CharacterState& hero, const Land& land) {
    Attack attack{.yaw = yaw_of(plan_of(hero.position - monster.body.position)),
                  .windup = std::max(core::to_ticks(monster.attack.windup), fight::shortest_warning),
                  .strike = fight::strike,
                  .recovery = core::to_ticks(monster.attack.recovery)};
    switch (monster.attack.kind) {
        case AttackKind::swipe: plan_swipe(attack, monster); break;
        case AttackKind::missile:
        case AttackKind::eruption: plan_discs(attack, monster, hero, land); break;
        case AttackKind::dart:
        case AttackKind::charge: plan_run(attack, monster, hero, land); break;
        case AttackKind::shockwave:
        case AttackKind::beam: plan_fronts(attack, monster); break;
        case AttackKind::leap: plan_leap(attack, monster, hero, land); break;
    }
    return attack;
}

}  // namespace region
