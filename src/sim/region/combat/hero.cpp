// What Hoppy chooses to do, and how that moves the body. What is done to Hoppy is in hero_health.cpp.
#include "sim/region/combat/hero.hpp"

#include "engine/core/blend.hpp"
#include "sim/region/combat/lock_on.hpp"
#include "sim/region/combat/reach.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/moves/tuning.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {

Hero::Hero(const WorldContent& content, const Progress& progress, const Land& land, const Visit& visit)
    : content_(&content),
      progress_(&progress),
      land_(&land),
      character_(land.world(), fight::hero_physique, land.on_ground(visit.at), visit.yaw),
      traversal_(land),
      wounds_(std::max(visit.wounds, 0)) {}

Hero::StepResult Hero::step(const Controls& controls, const Positions& positions, Events& events) {
    count_down(controls);
    const Foe* target = act_ == Act::fallen ? nullptr : choose_target(positions, controls, target_);
    target_ = target != nullptr ? std::optional(target->id) : std::nullopt;
    const bool finished_eating = act_ == Act::eating && act_ticks_ >= fight::meal;
    StepResult result{.wakes = end_act(controls), .eaten = finished_eating ? meal_ : nullptr};
    if (!traversal_.busy() && positions.burden != Burden::carrying) {
        choose_act(controls, target, events);
    }
    if (!traversal_.step(character_, controls, ability_in(positions), events)) {
        move(controls, positions, target, events);
    }
    if (act_ == Act::attacking && act_ticks_ == fight::swings[combo_].lands) {
        result.swing = swing_now();
        events.emplace_back(*result.swing);
    }
    return result;
}

Traversal::Ability Hero::ability_in(const Positions& positions) const {
    const auto has = [this](Move move) { return has_move(move, *content_, *progress_); };
    return {.glide = has(Move::glide),
            .swim = has(Move::swim),
            .climb = has(Move::climb) && positions.burden == Burden::none,
            .in_control = act_ == Act::free,
            .updraft = positions.updraft};
}

float Hero::act_share() const {
    return core::ramp(static_cast<float>(act_ticks_), 0.0f, static_cast<float>(act_length()));
}

bool Hero::can_defend() const {
    const bool following_through = act_ == Act::attacking && act_ticks_ > fight::swings[combo_].lands;
    return act_ == Act::free || act_ == Act::blocking || following_through;
}

core::Ticks Hero::act_length() const {
    switch (act_) {
        case Act::attacking: return fight::swings[combo_].ends;
        case Act::dodging: return fight::roll;
        case Act::blocking: return fight::parry;
        case Act::reeling: return fight::reeling;
        case Act::fallen: return fight::fallen;
        case Act::guard_broken: return fight::guard_broken;
        case Act::eating: return fight::meal;
        case Act::free: break;
    }
    return 0;
}

void Hero::begin(Act act) {
    act_ = act;
    act_ticks_ = 0;
}

void Hero::count_down(const Controls& controls) {
    ++act_ticks_;
    for (core::Ticks* timer : {&attack_press_, &dodge_press_, &roll_rest_, &parry_rest_, &mercy_, &meal_wish_}) {
        *timer = std::max(*timer - 1, 0);
    }
    recover_guard();
    // Reaching for the lid takes back a swing that was only waiting.
    attack_press_ = controls.block && !block_held_ ? 0 : attack_press_;
    block_held_ = controls.block;
    attack_press_ = controls.attack ? fight::press_memory : attack_press_;
    dodge_press_ = controls.dodge ? fight::press_memory : dodge_press_;
}

bool Hero::end_act(const Controls& controls) {
    const bool held = act_ == Act::blocking && controls.block;
    if (act_ == Act::free || held || act_ticks_ < act_length()) {
        return false;
    }
    if (act_ == Act::fallen) {
        return true;
    }
    roll_rest_ = act_ == Act::dodging ? fight::roll_rest : roll_rest_;
    begin(Act::free);
    return false;
}

void Hero::choose_act(const Controls& controls, const Foe* target, Events& events) {
    const bool chaining = act_ == Act::attacking && act_ticks_ >= fight::swings[combo_].chains;
    if (dodge_press_ > 0 && can_roll()) {
        begin_roll(controls.move, target, events);
    } else if (controls.jump && act_ != Act::free && can_defend() && body().grounded) {
        // A jump is a defence too, so it cuts short whatever a roll would.
        attack_press_ = 0;
        begin(Act::free);
    } else if (meal_wish_ > 0 && can_defend() && body().grounded) {
        meal_wish_ = 0;
        aim_ = body().yaw;
        begin(Act::eating);
        events.emplace_back(MealBegun{meal_->id});
    } else if (attack_press_ > 0 && (act_ == Act::free || act_ == Act::blocking || chaining)) {
        begin_swing(controls.move, target);
    } else if (controls.block && act_ != Act::blocking && can_defend() && attack_press_ == 0) {
        begin_block();
    }
}

void Hero::begin_swing(vec2 move, const Foe* target) {
    combo_ = act_ == Act::attacking ? combo_ + 1 : 0;
    attack_press_ = 0;
    aim_ = move == vec2(0) ? body().yaw : yaw_of(move);
    if (target != nullptr && ground_distance(body().position, target->position) - target->radius < fight::swing_range) {
        aim_ = yaw_to(*target);
    }
    begin(Act::attacking);
}

void Hero::begin_roll(vec2 move, const Foe* target, Events& events) {
    dodge_press_ = 0;
    attack_press_ = 0;
    aim_ = body().yaw;
    if (move != vec2(0)) {
        aim_ = yaw_of(move);
    } else if (target != nullptr) {
        aim_ = yaw_to(*target) + half_turn;
    }
    begin(Act::dodging);
    events.emplace_back(HeroDodged{});
}

/// Every raising of the lid starts the rest afresh, so drumming on the button never parries.
void Hero::begin_block() {
    parrying_ = can_parry();
    parry_rest_ = fight::parry_rest;
    aim_ = body().yaw;
    begin(Act::blocking);
}

HeroSwung Hero::swing_now() const {
    const fight::Swing& swing = fight::swings[combo_];
    const Blow blow{.origin = body().position,
                    .yaw = aim_,
                    .reach = swing.reach,
                    .arc = swing.arc,
                    .damage = swing.damage + from_gear(&ItemDef::extra_damage),
                    .knockback = swing.knockback};
    return {blow, combo_};
}

float Hero::yaw_to(const Foe& foe) const {
    return yaw_of(plan_of(foe.position - body().position));
}

vec2 Hero::lunge(const Foe* target) const {
    const fight::Swing& swing = fight::swings[combo_];
    if (act_ticks_ > swing.lands) {
        return vec2(0);
    }
    const float gap = target != nullptr ? ground_distance(body().position, target->position) - target->radius : 0;
    if (target == nullptr || gap >= fight::swing_range) {
        return heading(aim_) * swing.lunge * fight::idle_lunge;
    }
    return heading(aim_) * std::clamp((gap - fight::sword_gap) / fight::tick, 0.0f, swing.lunge);
}

vec2 Hero::wanted_velocity(const Controls& controls, const Foe* target) const {
    const vec2 stick = controls.move / std::max(glm::length(controls.move), 1.0f);
    switch (act_) {
        case Act::free: return stick * (controls.sprint ? fight::sprint_speed : fight::run_speed);
        case Act::blocking: return stick * fight::block_speed;
        case Act::attacking: return lunge(target);
        case Act::dodging:
            return heading(aim_) * core::mix(fight::roll_first_speed, fight::roll_last_speed, act_share());
        case Act::eating: return stick * fight::meal_speed;
        case Act::reeling:
        case Act::guard_broken:
        case Act::fallen: break;
    }
    return vec2(0);
}

vec2 Hero::clear_of_others(vec2 velocity, const Positions& positions) const {
    const auto avoid = [&](vec3 other, float radius) {
        if (std::abs(other.y - body().position.y) < fight::blow_height) {
            velocity = kept_clear(velocity, plan_of(body().position), plan_of(other), radius + fight::hero_girth);
        }
    };
    for (const Foe& foe : positions.foes) {
        avoid(foe.position, foe.radius);
    }
    for (const vec3 bystander : positions.bystanders) {
        avoid(bystander, fight::bystander_girth);
    }
    for (const Obstacle& obstacle : positions.obstacles) {
        const float above = body().position.y - obstacle.position.y;
        if (above < obstacle.height && above > -fight::hero_physique.height) {
            velocity = kept_clear(velocity, plan_of(body().position), plan_of(obstacle.position),
                                  obstacle.radius + fight::hero_girth);
        }
    }
    return velocity;
}

void Hero::move(const Controls& controls, const Positions& positions, const Foe* target, Events& events) {
    if (act_ == Act::blocking && target != nullptr) {
        aim_ = yaw_to(*target);
    }
    if (act_ != Act::free && act_ != Act::fallen) {
        constexpr float most = fight::aim_rate * fight::tick;
        character_.turn_by(std::clamp(turn_between(body().yaw, aim_), -most, most));
    }
    const bool pushing = positions.burden == Burden::pushing;
    const vec2 wanted =
        pushing ? way_between(vec2(0), controls.move) * moves::push_speed : wanted_velocity(controls, target);
    const vec2 clear = clear_of_others(wanted, positions);
    const vec2 coasting = plan_of(body().velocity);
    if (pushing || act_ == Act::dodging || (act_ == Act::attacking && body().grounded)) {
        character_.launch(clear);
    } else if (const vec2 checked = clear_of_others(coasting, positions); checked != coasting) {
        // Brakes alone would carry Hoppy into them.
        character_.launch(checked);
    }
    const float rising = body().velocity.y;
    const bool stood = body().grounded;
    // Being eased out of someone's way must not turn Hoppy round.
    const bool pushed_aside = wanted == vec2(0);
    character_.step(
        {.velocity = clear, .strafe = act_ != Act::free || pushed_aside, .jump = controls.jump && act_ == Act::free});
    // The controller may hold a press back for a few ticks, so a jump is known by its effect.
    const bool leapt = body().velocity.y - (stood ? 0 : rising) > fight::hero_physique.jump_speed / 2;
    if (leapt && !body().grounded && body().velocity.y > 0) {
        events.emplace_back(HeroJumped{});
    }
}

}  // namespace region
