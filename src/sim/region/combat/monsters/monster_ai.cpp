// A monster's acts, and what moves it from one to the next. Where it walks is in monster_steering.cpp, and what is
// done to it in monster_armour.cpp.
#include "sim/region/combat/monsters/monster_ai.hpp"

#include <algorithm>
#include <utility>

#include "sim/region/combat/monsters/phases.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

MonsterAi::MonsterAi(int id, const CreatureDef& record, const Land& land, int den, vec2 home)
    : monster_{.id = id, .record = &record, .health = record.health},
      phases_(record.phases.empty() ? usual_phases(record) : record.phases),
      land_(&land),
      den_(den),
      home_(home),
      wander_point_(home),
      random_(id),
      legs_(land, home, yaw_of(land.start() - home)) {
    monster_.body = legs_.body();
    enter_phase(0);
}

bool MonsterAi::notices(vec3 hero) const {
    const bool near = ground_distance(monster_.body.position, hero) <= monster_.record->aggro;
    return monster_.act == Act::idle && near && within_leash(hero) && sees(hero);
}

bool MonsterAi::ready(vec3 hero) const {
    const vec3 here = monster_.body.position;
    if (monster_.act != Act::chasing || rest_ > 0 || ground_distance(here, hero) > range_of(monster_) || !sees(hero)) {
        return false;
    }
    const AttackKind kind = monster_.attack.kind;
    if (kind == AttackKind::missile || kind == AttackKind::eruption) {
        return true;
    }
    if (kind == AttackKind::swipe || kind == AttackKind::shockwave || kind == AttackKind::beam) {
        // A tall one can see over a wall that would stop its blow.
        return !walled_off(land_->world(), here, hero);
    }
    // Hoppy can stand closer to a wall than open ground goes.
    const vec2 short_of_hero = plan_of(hero) + way_between(plan_of(hero), plan_of(here)) * monster_.record->radius;
    return land_->open_between(plan_of(here), short_of_hero);
}

MonsterAi::StepResult MonsterAi::step(const Positions& positions) {
    StepResult result;
    const vec3 hero = positions.hero.position;
    ++act_ticks_;
    ++waited_;
    for (core::Ticks* timer : {&rest_, &poise_, &open_, &bare_}) {
        *timer = std::max(*timer - 1, 0);
    }
    for (Warning& warning : attack_.warnings) {
        warning.left = std::max(warning.left - 1, 0);
    }
    if (act_length_ > 0 && act_ticks_ >= act_length_) {
        end_act(result);
    }
    if (monster_.act == Act::chasing && !(within_leash(hero) && within_leash(monster_.body.position))) {
        give_up();
    }

    if (monster_.act == Act::idle) {
        walk(amble(), positions);
    } else if (monster_.act == Act::chasing) {
        choose_attack(ground_distance(monster_.body.position, hero));
        walk(chase(hero), positions);
    } else if (monster_.act == Act::returning) {
        walk(go_home(), positions);
    } else if (attacking()) {
        strike(hero, result);
    } else {
        walk(vec2(0), positions);
    }
    const float height_before = monster_.body.position.y;
    const bool was_aloft = !monster_.body.grounded;
    monster_.body = legs_.body();
    if (const float height = leap_height(); height > 0 || was_aloft) {
        monster_.body.position.y += height;
        monster_.body.velocity.y = (monster_.body.position.y - height_before) / fight::tick;
        monster_.body.grounded = height == 0;
    }
    show_state();
    return result;
}

void MonsterAi::alert() {
    rest_ = fight::startle;
    begin(Act::chasing);
}

void MonsterAi::wind_up(const physics::CharacterState& hero) {
    attack_ = plan_attack(monster_, hero, *land_);
    for (Warning& warning : attack_.warnings) {
        warning.number = ++warnings_made_;
    }
    begin(Act::winding_up, attack_.windup);
}

void MonsterAi::stagger(core::Ticks ticks) {
    if (!alive()) {
        return;
    }
    if (attacking()) {
        legs_.launch(vec2(0));
        take_next_attack();
    }
    // A flinch must not cut a longer stun short.
    const core::Ticks left = monster_.act == Act::staggered ? act_length_ - act_ticks_ : 0;
    if (ticks > left) {
        begin(Act::staggered, ticks);
    }
}

void MonsterAi::begin(Act act, core::Ticks length) {
    monster_.act = act;
    monster_.roaring = false;
    act_ticks_ = 0;
    act_length_ = length;
    if (!attacking()) {
        attack_.warnings.clear();
    }
    show_state();
}

void MonsterAi::end_act(StepResult& result) {
    if (monster_.act == Act::winding_up) {
        result.loosed = monster_.attack.kind == AttackKind::leap;
        begin(Act::striking, std::max(attack_.strike, 1));
    } else if (monster_.act == Act::striking && attack_.crashes) {
        result.crashed = true;
        stagger(fight::wall_stun);
        legs_.launch(-heading(attack_.yaw) * fight::wall_rebound);
    } else if (monster_.act == Act::striking) {
        begin(Act::recovering, std::max(attack_.recovery, 1));
    } else if (monster_.act == Act::recovering) {
        take_next_attack();
        begin(Act::chasing);
    } else if (monster_.act == Act::staggered) {
        begin(Act::chasing);
    }
}

void MonsterAi::take_next_attack() {
    waited_ = 0;
    rest_ = core::to_ticks(monster_.attack.rest);
    next_attack_ = (chosen_attack_ + 1) % phase().attacks.size();
}

void MonsterAi::choose_attack(float distance) {
    const std::vector<AttackDef>& attacks = phase().attacks;
    chosen_attack_ = next_attack_;
    for (std::size_t passed = 0; passed < attacks.size(); ++passed) {
        const std::size_t index = (next_attack_ + passed) % attacks.size();
        if (distance <= attacks[index].if_nearer && distance >= attacks[index].if_farther) {
            chosen_attack_ = index;
            break;
        }
    }
    monster_.attack = attacks[chosen_attack_];
}

bool MonsterAi::sees(vec3 hero) const {
    const vec3 eyes = monster_.body.position + vec3(0, std::max(monster_.record->height, 1.0f), 0);
    return !land_->world().cast_ray(eyes, hero + vec3(0, fight::hero_physique.height, 0));
}

bool MonsterAi::within_leash(vec3 place) const {
    return glm::distance(plan_of(place), home_) <= monster_.record->leash;
}

/// Nothing moves it off its mark, or its warning would lie.
void MonsterAi::strike(vec3 hero, StepResult& result) {
    legs_.turn_toward(attack_.yaw, fight::monster_turn_rate);
    const bool striking = monster_.act == Act::striking;
    if (striking && monster_.attack.kind == AttackKind::missile && act_ticks_ == fight::strike_lands) {
        result.thrown = std::exchange(attack_.warnings, {});
        result.loosed = true;
    }
    for (Warning& warning : attack_.warnings) {
        if (warning.left == 0 && warning.speed > 0) {
            advance(warning, hero, result);
        } else if (warning.left == 0) {
            result.blows.push_back({.monster = monster_.id, .blow = warning.blow});
        }
    }
    std::erase_if(attack_.warnings, [](const Warning& warning) {
        return warning.left == 0 && (warning.speed == 0 || warning.passed >= warning.blow.reach);
    });
    legs_.run(striking && act_ticks_ < attack_.moves_for ? heading(attack_.yaw) * attack_.speed : vec2(0));
}

void MonsterAi::advance(Warning& front, vec3 hero, StepResult& result) const {
    const float stride = front.speed * fight::tick;
    result.loosed = result.loosed || front.passed == 0;
    if (front.covers(hero) && front.left_to_travel(hero) <= stride) {
        front.spent = true;
        Blow blow = front.blow;
        blow.origin = legs_.body().position;
        blow.reach = ground_distance(blow.origin, hero) + fight::hero_girth;
        result.blows.push_back({.monster = monster_.id, .blow = blow, .charged = true});
    }
    front.passed += stride;
}

float MonsterAi::leap_height() const {
    if (monster_.act != Act::striking || monster_.attack.kind != AttackKind::leap) {
        return 0;
    }
    const float share = std::min(static_cast<float>(act_ticks_) / fight::leap_flight, 1.0f);
    return 4 * fight::leap_height * share * (1 - share);
}

}  // namespace region
