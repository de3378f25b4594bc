// What is done to a monster: blows on its armour, the answers that open that, wounds and the phases that they begin.
#include <algorithm>

#include "sim/region/combat/monsters/monster_ai.hpp"
#include "sim/region/combat/monsters/phases.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

bool Monster::shielded_from(vec3 place) const {
    const float aside = std::abs(turn_between(body.yaw, yaw_of(plan_of(place - body.position))));
    return guarded && (armour.covers == ArmourSide::all || aside <= fight::armour_arc);
}

bool MonsterAi::crack(Opener opener) {
    if (!alive() || monster_.open || monster_.roaring || !monster_.armour.opened_by(opener)) {
        return false;
    }
    if (++monster_.cracks >= monster_.armour.needs) {
        lay_open();
    }
    return true;
}

void MonsterAi::lay_open() {
    if (alive() && !monster_.roaring) {
        monster_.cracks = 0;
        monster_.wear = 0;
        open_ = core::to_ticks(monster_.armour.open_for);
        stagger(open_);
        show_state();
    }
}

bool MonsterAi::wear() {
    if (monster_.roaring || ++monster_.wear < monster_.armour.wears_after) {
        return false;
    }
    monster_.wear = 0;
    bare_ = std::max(core::to_ticks(monster_.armour.open_for), fight::shortest_lapse);
    show_state();
    return true;
}

/// Armour that holds keeps a guardian on its feet, so that its attacks can come in a rhythm.
void MonsterAi::rebuff() {
    if (!monster_.guarded) {
        stagger(fight::parry_stagger);
    } else if (monster_.record->tactic != Tactic::guardian) {
        stagger(fight::heavy_flinch);
    }
}

void MonsterAi::hurt(int damage, vec2 push) {
    const CreatureDef& record = *monster_.record;
    monster_.health = std::max(monster_.health - damage, 0);
    const auto begun = [&](const Phase& later) {
        return static_cast<float>(monster_.health) <= later.below * static_cast<float>(record.health);
    };
    const auto due = static_cast<int>(std::count_if(phases_.begin() + 1, phases_.end(), begun));
    if (monster_.health == 0) {
        begin(Act::dying, fight::dying);
    } else if (due > monster_.phase) {
        enter_phase(due);
        begin(Act::staggered, fight::roar);
        monster_.roaring = true;
    }
    if (push != vec2(0)) {
        const float lightness = std::min(fight::steady_radius / record.radius, 1.0f);
        legs_.launch(push * lightness * lightness);
    }
    show_state();
}

/// Only the frail can be put off an attack with the sword, so swinging blindly is punished.
void MonsterAi::flinch(bool heavy) {
    const Tactic tactic = monster_.record->tactic;
    const bool frail = tactic == Tactic::swarm || tactic == Tactic::ranged;
    const bool spent = monster_.act == Act::recovering;
    const bool shaken = frail || (!attacking() && (heavy || (poise_ == 0 && !spent)));
    if (shaken && tactic != Tactic::guardian) {
        poise_ = fight::poise;
        const core::Ticks opening = spent ? act_length_ - act_ticks_ : 0;
        bare_ = std::max(bare_, monster_.attack.exposes ? opening : 0);
        stagger(std::max(heavy ? fight::heavy_flinch : fight::flinch, opening));
    }
}

void MonsterAi::enter_phase(int index) {
    monster_.phase = index;
    monster_.enraged = index > 0;
    monster_.armour = phase().armour;
    monster_.answer = answer_to(phase());
    monster_.attack = phase().attacks.front();
    monster_.cracks = 0;
    monster_.wear = 0;
    next_attack_ = 0;
    chosen_attack_ = 0;
    open_ = 0;
    bare_ = 0;
    show_state();
}

void MonsterAi::show_state() {
    const Armour& armour = monster_.armour;
    const bool exposed = monster_.act == Act::recovering && monster_.attack.exposes;
    const bool raised = armour.covers != ArmourSide::none && (attacking() || !armour.only_attacking);
    monster_.open = alive() && open_ > 0;
    monster_.guarded = alive() && raised && !exposed && open_ == 0 && bare_ == 0;
    monster_.act_ticks = act_ticks_;
    monster_.act_left = std::max(act_length_ - act_ticks_, 0);
    monster_.act_share = act_length_ > 0 ? static_cast<float>(act_ticks_) / static_cast<float>(act_length_) : 0;
}

}  // namespace region
