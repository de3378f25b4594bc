// Hoppy and some monsters alone in the paddock, with a record of what passes between them. Metres and ticks.
#pragma once

#include "sim/region/combat/hero.hpp"
#include "sim/region/combat/monster_system.hpp"
#include "sim/region/events_of.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/sample_land.hpp"

namespace region::sample {

/// Sturdy, with one den at `place`. Its wind-up is 36 ticks.
CreatureDef creature(Tactic tactic, vec2 place, int count = 1);

struct Arena {
    explicit Arena(const std::vector<CreatureDef>& creatures = {}, const Visit& visit = {});

    void play(core::Ticks ticks, const Controls& controls = {});
    /// False if it has not come about within a minute.
    bool play_until(const std::function<bool()>& reached, const Controls& controls = {});
    /// Until a blow is that many ticks from landing on Hoppy.
    bool play_until_blow_in(core::Ticks ticks);
    /// As if from a monster a metre away, on that side.
    void hit_hero(int damage = 2, vec2 from = {0, -1});
    /// As if by the companion, from on top of it.
    void bite(const Monster& monster, int damage);

    std::vector<HeroSwung> swings() const { return events_of<HeroSwung>(events); }
    std::vector<HeroStruck> blows() const { return events_of<HeroStruck>(events); }
    std::vector<MonsterWoundUp> windups() const { return events_of<MonsterWoundUp>(events); }
    vec2 place() const { return plan_of(hero.body().position); }
    const Monster& monster() const { return monster_system.monsters().front(); }
    float gap() const { return ground_distance(hero.body().position, monster().body.position); }

    WorldContent content;
    Progress progress;
    Events events;
    Hero hero;
    MonsterSystem monster_system;
    std::vector<vec3> bystanders;
};

}  // namespace region::sample
