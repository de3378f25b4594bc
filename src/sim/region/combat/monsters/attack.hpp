// Lays out a monster's attack on the ground as its wind-up begins. Nothing about it changes after that. Metres and
// ticks.
#pragma once

#include "sim/region/combat/monsters/monster.hpp"
#include "sim/region/combat/reach.hpp"
#include "sim/region/land/land.hpp"

namespace region {

struct Attack {
    std::vector<Warning> warnings;  ///< One, but for a volley.
    float yaw = 0;
    core::Ticks windup = 0;
    core::Ticks strike = 0;
    core::Ticks recovery = 0;
    core::Ticks moves_for = 0;  ///< Of the strike, along `yaw`.
    float speed = 0;
    bool crashes = false;  ///< Its lane ends at something solid.
};

/// From how far the monster's `attack` may be begun.
float range_of(const Monster& monster);

Attack plan_attack(const Monster& monster, const physics::CharacterState& hero, const Land& land);

}  // namespace region
