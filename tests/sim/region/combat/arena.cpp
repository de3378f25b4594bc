#include "sim/region/combat/arena.hpp"

#include <algorithm>

namespace region::sample {
namespace {

WorldContent content_of_creatures(const std::vector<CreatureDef>& creatures) {
    WorldContent content;
    for (const CreatureDef& each : creatures) {
        content.creatures.emplace(each.id, each);
    }
    return content;
}

}  // namespace

CreatureDef creature(Tactic tactic, vec2 place, int count) {
    const bool far_reaching = tactic == Tactic::ranged || tactic == Tactic::charger;
    return {.id = "beast",
            .tactic = tactic,
            .health = 40,
            .damage = 1,
            .reach = far_reaching ? 9.0f : 2.5f,
            .windup = 0.6f,
            .leash = 20,
            .dens = {{.site = {"gate", place}, .count = count}}};
}

Arena::Arena(const std::vector<CreatureDef>& creatures, const Visit& visit)
    : content(content_of_creatures(creatures)),
      hero(content, progress, paddock_land(), visit),
      monster_system(content, progress, paddock_land()) {}

void Arena::play(core::Ticks ticks, const Controls& controls) {
    for (; ticks > 0; --ticks) {
        const Positions positions{.hero = hero.body(), .foes = monster_system.foes(), .bystanders = bystanders};
        if (const std::optional<HeroSwung> swing = hero.step(controls, positions, events).swing) {
            monster_system.take_swing(*swing, events);
        }
        monster_system.step(positions, hero, events);
    }
}

bool Arena::play_until(const std::function<bool()>& reached, const Controls& controls) {
    for (core::Ticks left = core::to_ticks(60); left > 0 && !reached(); --left) {
        play(1, controls);
    }
    return reached();
}

bool Arena::play_until_blow_in(core::Ticks ticks) {
    const auto due = [&](const Warning& warning) {
        return warning.covers(hero.body().position) && warning.ticks_until(hero.body().position) <= ticks;
    };
    return play_until([&] { return std::ranges::any_of(monster_system.warnings(), due); });
}

void Arena::hit_hero(int damage, vec2 from) {
    const vec3 origin = hero.body().position + vec3(from.x, 0, from.y);
    hero.take_blow({0, {origin, yaw_of(-from), 2, 1, damage, 7}}, events);
}

void Arena::bite(const Monster& monster, int damage) {
    monster_system.take_bite({.origin = monster.body.position, .damage = damage}, events);
}

}  // namespace region::sample
