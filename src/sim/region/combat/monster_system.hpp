// The monsters of a region, their dens and what they throw. Hears HeroSwung, CompanionBit, HeroStruck, HeroFell and
// HeroWoke; sends MonsterAlerted, MonsterWoundUp, MonsterLoosed, MonsterStruck, MonsterCrashed, MonsterHurt,
// MonsterEnraged and MonsterDefeated. Metres and ticks.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/combat/monsters/dens.hpp"
#include "sim/region/combat/monsters/missile_flight.hpp"
#include "sim/region/combat/monsters/monster_ai.hpp"

namespace region {

class MonsterSystem {
public:
    /// All four must outlive this.
    MonsterSystem(const WorldContent& content, const Progress& progress, const Land& land, core::EventBus& bus);
    MonsterSystem(const MonsterSystem&) = delete;
    MonsterSystem& operator=(const MonsterSystem&) = delete;

    void step(const Positions& seen);
    /// In place of `step`: nothing happens, and everything is shown at rest, or views would have it walk on the spot.
    void wait();

    std::span<const Monster> monsters() const { return monsters_; }
    std::span<const Missile> missiles() const { return missiles_; }
    std::span<const DenState> lairs() const { return lairs_; }
    /// Null once it is gone.
    const Monster* find(int id) const;
    std::vector<Foe> foes() const;
    /// Every blow that is on its way. No other can land.
    std::vector<Warning> warnings() const;

private:
    /// Null unless it is alive.
    MonsterAi* ai_of(int id);
    void stock_dens(vec2 hero);
    void rouse(const MonsterAi& first);
    void give_turn(const physics::CharacterState& hero);
    /// Publishes what a beast did in its step, and launches what it threw.
    void carry_out(MonsterAi& ai, const MonsterAi::Doings& doings);
    /// One tick of a missile, and what comes of its arrival.
    void fly(MissileFlight& lob, vec3 hero);
    /// Publishes the blow, and says whether Hoppy's answer to it was a parry.
    bool parried(const MonsterStruck& struck);
    /// A blow of Hoppy's or the companion's, on every monster that it reaches.
    void receive(const Blow& blow, bool by_hero, bool heavy);
    void wound(MonsterAi& ai, int damage, vec2 push, bool by_hero);
    /// Renews the copies that views read.
    void show();

    const WorldContent* content_;
    const Progress* progress_;
    const Land* land_;
    core::EventBus* bus_;
    std::vector<DenState> lairs_;
    std::vector<MonsterAi> ais_;
    std::vector<MissileFlight> lobs_;
    std::vector<Monster> monsters_;  ///< Copies, for views.
    std::vector<Missile> missiles_;  ///< Likewise.
    int last_id_ = 0;
    core::Ticks ticks_ = 0;
    core::Ticks next_turn_ = 0;
    bool hero_down_ = false;
    Defence answer_ = Defence::none;  ///< To the blow that is being published.
    std::array<core::Subscription, 5> subscriptions_;
};

}  // namespace region
