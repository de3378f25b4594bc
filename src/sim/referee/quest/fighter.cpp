#include "sim/referee/quest/fighter.hpp"

#include <algorithm>
#include <cmath>

#include "sim/referee/quest/fighter_defence.hpp"
#include "sim/region/ground_plan.hpp"

namespace referee {
namespace {

constexpr float striking_gap = 1.6f;  ///< From a monster's hide.
constexpr int hungry_health = 5;

float gap_to(const region::Monster& foe, region::vec3 feet) {
    return region::ground_distance(feet, foe.body.position) - foe.record->radius;
}

region::vec2 way_toward(const region::Land& land, region::vec2 here, region::vec2 there) {
    if (land.open_between(here, there)) {
        return region::way_between(here, there);
    }
    const std::vector<region::vec2> route = land.route(here, there);
    const auto ahead = std::ranges::find_if(route, [&](region::vec2 next) { return glm::distance(here, next) > 0.3f; });
    return region::way_between(here, ahead != route.end() ? *ahead : there);
}

/// A step round it, on the side that Hoppy is already on.
region::vec2 way_behind(const region::Monster& foe, region::vec2 here) {
    constexpr float step_round = 0.8f;
    const region::vec2 middle = region::plan_of(foe.body.position);
    const float bearing = region::yaw_of(here - middle);
    const float onward = bearing + std::copysign(step_round, region::turn_between(foe.body.yaw, bearing));
    return region::way_between(here, middle + region::heading(onward) * (foe.record->radius + 1.2f));
}

bool can_be_flanked(const region::Monster& foe) {
    using enum region::Monster::Act;
    constexpr core::Ticks time_to_go_round = 20;
    const bool spent = (foe.act == recovering || foe.act == staggered) && foe.act_left > time_to_go_round;
    return foe.armour.covers == region::ArmourSide::front && spent;
}

/// Whether what opens it is a way of meeting its attack.
bool must_be_awaited(const region::Monster& foe) {
    return foe.answer && foe.answer != region::Opener::finisher && foe.answer != region::Opener::plunge;
}

region::Controls swing_at(const region::Hero& hero, region::vec2 way, bool from_the_air) {
    if (from_the_air && (hero.body().grounded || hero.body().velocity.y > 5)) {
        return {.jump = hero.body().grounded};
    }
    // A press that waited its turn might begin a swing after the chance had gone.
    const bool busy =
        hero.act() == region::Hero::Act::attacking && hero.act_ticks() + 1 < region::fight::swings[hero.combo()].chains;
    const bool swinging = !busy && hero.can_defend();
    return {.move = swinging ? way : region::vec2(0), .attack = swinging};
}

region::Controls press_on(const region::Region& region, const region::Monster& foe, const FighterDefence& defence,
                          const FightReflexes& reflexes) {
    const region::vec3 feet = region.hero().body().position;
    const region::vec2 here = region::plan_of(feet);
    const region::vec2 there = region::plan_of(foe.body.position);
    const float gap = gap_to(foe, feet);
    const bool shielded = foe.shielded_from(feet) || (foe.open && foe.act_ticks < reflexes.notice);
    const bool in_the_clear = !region::walled_off(region.land().world(), feet, foe.body.position);
    const float waiting_range = std::min(0.95f * region::range_of(foe), region::fight::lock_range - 1);
    if (shielded && must_be_awaited(foe) && in_the_clear && glm::distance(here, there) < waiting_range) {
        return {};
    }
    if (gap > striking_gap || !in_the_clear) {
        return {.move = defence.kept_off_warnings(way_toward(region.land(), here, there)), .sprint = gap > 2.5f};
    }
    if (shielded && !foe.answer && can_be_flanked(foe) && region.land().open_at(here + way_behind(foe, here))) {
        return {.move = defence.kept_off_warnings(way_behind(foe, here))};
    }
    if ((shielded && must_be_awaited(foe)) || foe.roaring || !defence.has_time_to_swing()) {
        return {};
    }
    return swing_at(region.hero(), region::way_between(here, there), shielded && foe.answer == region::Opener::plunge);
}

/// No blow can land before a meal would be over and a defence made.
bool safe_to_eat(const region::Region& region, const std::vector<const region::Monster*>& foes) {
    constexpr core::Ticks needed = region::fight::meal + 20 - region::fight::shortest_warning;
    const auto harmless = [&](const region::Monster* foe) {
        const bool far = gap_to(*foe, region.hero().body().position) > foe->attack.reach + foe->record->speed;
        return foe->act_left > needed || far;
    };
    return region.monster_system().warnings().empty() && std::ranges::all_of(foes, harmless);
}

}  // namespace

std::optional<region::Controls> fight(const region::Region& region, const FightReflexes& reflexes) {
    const region::MonsterSystem& monsters = region.monster_system();
    std::vector<const region::Monster*> foes;
    for (const region::Foe& foe : monsters.foes()) {
        if (foe.hostile) {
            foes.push_back(monsters.find(foe.id));
        }
    }
    if (foes.empty() && monsters.warnings().empty()) {
        return std::nullopt;
    }
    const FighterDefence defence(region, reflexes);
    if (const std::optional<region::Controls> defending = defence.controls(); defending || foes.empty()) {
        return defending.value_or(region::Controls());
    }
    const region::vec3 feet = region.hero().body().position;
    const auto trouble = [&](const region::Monster* foe) {
        constexpr float armour_detour = 12;
        return gap_to(*foe, feet) + (foe->shielded_from(feet) ? armour_detour : 0);
    };
    region::Controls controls = press_on(region, *std::ranges::min(foes, {}, trouble), defence, reflexes);
    controls.eat = region.hero().health() <= hungry_health && region.hero().can_defend() && safe_to_eat(region, foes);
    return controls;
}

}  // namespace referee
