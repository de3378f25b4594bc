// A monster and a missile, as views and the bot see them. Metres and m/s.
#pragma once

#include <optional>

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
    float act_share = 0;        ///< 0..1 through an act that has a length.
    core::Ticks act_ticks = 0;  ///< Since the act began.
    core::Ticks act_left = 0;
    AttackDef attack;  ///< The one being made, or the next.
    int phase = 0;
    bool enraged = false;  ///< In any phase but its first.
    bool roaring = false;  ///< Staggered only because a phase is beginning.

    Armour armour;                 ///< Of this phase.
    std::optional<Opener> answer;  ///< What it is sure to give a chance for, and is opened by.
    bool guarded = false;          ///< Its armour is up.
    bool open = false;             ///< Its armour has been answered, so it is staggered and swings do double.
    int cracks = 0;                ///< Toward the armour's `needs`.
    int wear = 0;                  ///< Toward its `wears_after`.

    /// Whether its armour would turn a blow from there.
    bool shielded_from(vec3 place) const;
};

struct Missile {
    int id = 0;
    vec3 position{0};
    vec3 velocity{0};
    bool heavy = false;     ///< A guardian's.
    bool returned = false;  ///< Parried, and on its way back.
};

}  // namespace region
