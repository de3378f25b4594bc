// The monsters of a region, their dens and what they throw. It deals their blows to the Hero, and appends the events
// whose names begin with Monster or Armour, and hints as Remarked. Metres and ticks.
#pragma once

#include <map>

#include "sim/region/combat/hero.hpp"
#include "sim/region/combat/monsters/dens.hpp"
#include "sim/region/combat/monsters/missile_flight.hpp"
#include "sim/region/combat/monsters/monster_ai.hpp"

namespace region {

/// A monster was hurt.
struct Hit {
    const CreatureDef* creature = nullptr;
    vec3 position{0};
    bool by_hero = false;
    bool fatal = false;
};

class MonsterSystem {
public:
    /// All three must outlive this.
    MonsterSystem(const WorldContent& content, const Progress& progress, const Land& land);

    /// Returns the hits of missiles that were parried back.
    std::vector<Hit> step(const Positions& positions, Hero& hero, Events& events);
    /// These land on every monster that they reach.
    std::vector<Hit> take_swing(const HeroSwung& swing, Events& events);
    std::vector<Hit> take_bite(const Blow& blow, Events& events);
    /// In place of `step`: nothing happens, and everything is shown at rest, or views would have it walk on the spot.
    void wait();

    std::span<const Monster> monsters() const { return monsters_; }
    std::span<const Missile> missiles() const { return missiles_; }
    std::span<const DenState> dens() const { return dens_; }
    /// Null once it is gone.
    const Monster* find(int id) const;
    std::vector<Foe> foes() const;
    /// Every blow that is on its way. No other can land.
    std::vector<Warning> warnings() const;

private:
    /// Null unless it is alive.
    MonsterAi* ai_of(int id);
    void stock_dens(vec2 hero);
    void alert_den(const MonsterAi& first, Events& events);
    void give_turn(const physics::CharacterState& hero, Events& events);
    /// One tick of a monster: deals its blow, and launches what it threw.
    void step_monster(MonsterAi& ai, const Positions& positions, Hero& hero, Events& events);
    /// What comes of a missile's arrival, at Hoppy who stood at `feet` or back at its thrower.
    std::optional<Hit> land_missile(MissileFlight& flight, vec3 feet, Hero& hero, Events& events);
    std::vector<Hit> take_blow(const Blow& blow, bool by_hero, bool heavy, Events& events);
    /// Whether a blow that reaches it gets past its armour.
    bool gets_through(MonsterAi& ai, const Blow& blow, bool by_hero, bool heavy, Events& events);
    /// Deals a monster's blow, and tells the monster how it was met.
    Defence strike_hero(const MonsterStruck& struck, Hero& hero, Events& events);
    void judge_rolls(vec3 feet, const Hero& hero, Events& events);
    /// Says whether that counted against its armour.
    bool answer(MonsterAi& ai, Opener opener, Events& events);
    /// After a few, its hint is given.
    void note_setback(const MonsterAi& ai, Events& events);
    /// Renews the copies that views read.
    void show();

    const WorldContent* content_;
    const Progress* progress_;
    const Land* land_;
    std::vector<DenState> dens_;
    std::vector<MonsterAi> ais_;
    std::vector<MissileFlight> flights_;
    std::vector<Monster> monsters_;      ///< Copies, for views.
    std::vector<Missile> missiles_;      ///< Likewise.
    std::map<int, core::Ticks> rolled_;  ///< By monster, until the blow that Hoppy has rolled from falls.
    std::map<std::pair<const CreatureDef*, int>, int> setbacks_;  ///< By creature and phase.
    int last_id_ = 0;
    core::Ticks ticks_ = 0;
    core::Ticks next_turn_ = 0;
};

}  // namespace region
