// A monster and a missile, as views and the bot see them. Metres and m/s.
#pragma once

#include "engine/physics/character.hpp"
#include "sim/region/records/cast_records.hpp"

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
    bool enraged = false;           ///< A guardian in its second phase.
};

struct Missile {
    int id = 0;
    vec3 position{0};
    vec3 velocity{0};
    bool heavy = false;     ///< A guardian's.
    bool returned = false;  ///< Parried, and on its way back.
};

}  // namespace region
