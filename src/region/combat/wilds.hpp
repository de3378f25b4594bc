// The monsters of a region, their dens and what they throw. Hears HeroSwung, CompanionBit, HeroStruck and HeroFell;
// sends MonsterAlerted, MonsterWoundUp, MonsterStruck, MonsterHurt and MonsterDefeated. Metres and ticks.
#pragma once

#include "core/event_bus.hpp"
#include "region/almanac/almanac.hpp"
#include "region/land/land.hpp"
#include "region/progress.hpp"
#include "region/sightings.hpp"

namespace region {

struct Monster {
    enum class Act : std::uint8_t { idle, chasing, winding_up, striking, recovering, staggered, returning, dying };

    int id = 0;  ///< Never used again.
    const CreatureDef* record = nullptr;
    physics::CharacterState body;
    int health = 0;
    Act act = Act::idle;
    float act_share = 0;            ///< 0..1 through an act that has a length.
    Tactic attack = Tactic::melee;  ///< The one being made, which for a guardian varies.
};

struct Missile {
    int id = 0;
    vec3 position{0};
    vec3 velocity{0};
};

class Wilds {
public:
    Wilds(const Almanac& almanac, const Progress& progress, const Land& land, core::EventBus& bus);

    void step(const Sightings& seen);

    std::span<const Monster> monsters() const;
    std::span<const Missile> missiles() const;
    std::vector<Foe> foes() const;
};

}  // namespace region
