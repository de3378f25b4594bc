// What is done to Hoppy: blows and the defences against them, healing, defeat and waking.
#include "sim/region/combat/hero.hpp"
#include "sim/region/combat/reach.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

int Hero::from_gear(int ItemDef::* bonus) const {
    int total = 0;
    for (const auto& [id, count] : progress_->items) {
        const auto item = content_->items.find(id);
        if (count > 0 && item != content_->items.end() && item->second.kind == ItemKind::gear) {
            total += item->second.*bonus;
        }
    }
    return total;
}

Defence Hero::defence_against(const Blow& blow, vec2 way_of_blow) const {
    if (blow.low && !body().grounded) {
        return Defence::jumped;
    }
    if (!blow.low && act_ == Act::dodging && act_ticks_ < fight::roll_safety) {
        return Defence::dodged;
    }
    const bool frontal = std::abs(turn_between(aim_, yaw_of(-way_of_blow))) <= fight::block_arc;
    if (act_ != Act::blocking || !frontal || blow.unblockable) {
        return Defence::none;
    }
    if (parrying()) {
        return Defence::parried;
    }
    return guard_ > fight::cost_of_block(blow.damage) ? Defence::blocked : Defence::broken;
}

void Hero::recover_guard() {
    guard_rest_ =
        act_ == Act::blocking && guard_ < fight::full_guard ? fight::guard_rest : std::max(guard_rest_ - 1, 0);
    if (guard_rest_ == 0) {
        guard_ = std::min(guard_ + fight::guard_return, fight::full_guard);
    }
}

Defence Hero::take_blow(const MonsterStruck& struck, Events& events) {
    const Blow& blow = struck.blow;
    if (act_ == Act::fallen || motion() == Motion::burrowing || !lands_on(blow, body().position) ||
        walled_off(land_->world(), blow.origin, body().position)) {
        return Defence::none;
    }
    const vec2 outward = way_between(plan_of(blow.origin), plan_of(body().position));
    const vec2 way = struck.thrown || outward == vec2(0) ? heading(blow.yaw) : outward;
    const Defence defence = defence_against(blow, way);
    int damage = 0;
    if (defence == Defence::parried) {
        parry_rest_ = 0;
    } else if (defence == Defence::blocked) {
        damage = spared() ? 0 : blow.damage / fight::block_divisor;
        character_.launch(way * blow.knockback * fight::block_knockback);
        guard_ -= fight::cost_of_block(blow.damage);
        guard_rest_ = fight::guard_rest;
    } else if (defence == Defence::broken) {
        damage = spared() ? 0 : (blow.damage + 1) / 2;
        character_.launch(way * blow.knockback);
        guard_ = 0;
        guard_rest_ = fight::guard_broken;
        begin(Act::guard_broken);
    } else if (defence == Defence::none) {
        if (spared()) {
            return Defence::none;
        }
        damage = blow.damage;
        mercy_ = fight::mercy;
        meal_wish_ = 0;
        aim_ = yaw_of(-way);
        character_.launch(way * blow.knockback);
        begin(Act::reeling);
    }
    damage = std::min(damage, health());
    wounds_ += damage;
    const bool beaten = health() <= 0;
    if (beaten) {
        begin(Act::fallen);
    }
    events.emplace_back(HeroStruck{struck.monster, defence, damage});
    if (beaten) {
        events.emplace_back(HeroFell{});
    }
    return defence;
}

void Hero::heal(int health, Events& events) {
    const int healed = std::min(health, wounds_);
    if (healed > 0 && act_ != Act::fallen) {
        wounds_ -= healed;
        events.emplace_back(HeroHealed{healed});
    }
}

void Hero::eat(const ItemDef& food) {
    if (act_ != Act::eating && act_ != Act::fallen) {
        meal_ = &food;
        meal_wish_ = fight::meal_memory;
    }
}

void Hero::wake_at(vec3 place, float yaw, Events& events) {
    wounds_ = 0;
    put_at(place, yaw, events);
}

void Hero::put_at(vec3 place, float yaw, Events& events) {
    character_ = physics::Character(land_->world(), fight::hero_physique, place, yaw);
    traversal_.reset(events);
    attack_press_ = 0;
    dodge_press_ = 0;
    begin(Act::free);
}

}  // namespace region
