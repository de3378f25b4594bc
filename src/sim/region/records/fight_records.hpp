// The parts of a creature's record that say how it fights: its attacks, its armour and its phases.
// content/schemas/creature.schema.json describes each field. Metres, m/s, seconds and radians.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/enum_names.hpp"

namespace region {

enum class AttackKind : std::uint8_t { swipe, missile, dart, charge, shockwave, beam, leap, eruption };
constexpr auto spellings(AttackKind) {
    return core::words("swipe", "missile", "dart", "charge", "shockwave", "beam", "leap", "eruption");
}

/// How several missiles or eruptions lie about Hoppy.
enum class Volley : std::uint8_t { row, line, ring };
constexpr auto spellings(Volley) {
    return core::words("row", "line", "ring");
}

struct AttackDef {
    AttackKind kind = AttackKind::swipe;
    int damage = 1;
    float windup = 0.7f;
    float recovery = 0.8f;
    float rest = 0.5f;       ///< From the recovery to its next wind-up.
    float reach = 1.8f;      ///< From which it is begun.
    float if_nearer = 1000;  ///< It is passed over unless Hoppy is within this,
    float if_farther = 0;    ///< and beyond this.
    float arc = 0;           ///< Of a swipe, either side.
    float radius = 0;        ///< Of a disc or a shockwave, or half a beam's width.
    float speed = 0;         ///< Of whatever travels along the ground.
    float knockback = 0;
    int count = 1;
    Volley pattern = Volley::row;
    float interval = 0;  ///< Between those counted.
    bool unblockable = false;
    bool low = false;      ///< A jump clears it, and a roll does not.
    bool exposes = false;  ///< The armour is down through its recovery.
};

/// What Hoppy can do to open armour.
enum class Opener : std::uint8_t { parry, block, send_back, roll, jump, crash, finisher, plunge };
constexpr auto spellings(Opener) {
    return core::words("parry", "block", "send_back", "roll", "jump", "crash", "finisher", "plunge");
}

enum class ArmourSide : std::uint8_t { none, front, all };
constexpr auto spellings(ArmourSide) {
    return core::words("none", "front", "all");
}

struct Armour {
    ArmourSide covers = ArmourSide::none;
    bool only_attacking = false;
    bool elusive = false;  ///< Blows pass through it, where they would ring off. Only views and sounds differ.
    bool shared = false;   ///< The whole den is opened together.
    unsigned openers = 0;  ///< A bit for each.
    int needs = 1;         ///< How many times an opener must be done.
    float open_for = 2.5f;
    int wears_after = 12;  ///< Blows that it turns before it drops for a while.

    void add(Opener opener) { openers |= 1U << static_cast<unsigned>(opener); }
    bool opened_by(Opener opener) const { return (openers >> static_cast<unsigned>(opener) & 1U) != 0; }
};

struct Phase {
    float below = 1;                 ///< The share of its health at which this begins.
    std::vector<AttackDef> attacks;  ///< At least one. They are taken by turns.
    Armour armour;
    std::string hint;  ///< Empty for one that is made from the armour.
};

}  // namespace region
