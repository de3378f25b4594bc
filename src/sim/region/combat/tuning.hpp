// The one table of the numbers by which Hoppy moves and fights, and of those that all monsters share. What differs
// between monsters is in their records. Lengths are metres, speeds m/s, angles radians and times ticks.
#pragma once

#include <array>

#include "engine/physics/character.hpp"

namespace region::fight {

using core::Ticks;
using core::to_ticks;

inline constexpr auto tick = static_cast<float>(core::tick_seconds);  ///< Seconds.

// Getting about

inline constexpr physics::CharacterSettings hero_physique{.height = 1.4f,
                                                          .crouched_height = 1,
                                                          .acceleration = 38,
                                                          .braking = 50,
                                                          .air_control = 0.45f,
                                                          .turn_rate = 16,
                                                          .jump_speed = 7};
inline constexpr float run_speed = 6;
inline constexpr float sprint_speed = 9;
inline constexpr float hero_girth = 0.35f;      ///< The radius that others are kept out of.
inline constexpr float bystander_girth = 0.4f;  ///< Likewise, of a villager.
inline constexpr float parting_speed = 3;       ///< At which two who overlap move apart.

// Health

inline constexpr int hero_health = 12;               ///< Half hearts, before gear.
inline constexpr Ticks reeling = to_ticks(0.3);      ///< Without control after a hit.
inline constexpr Ticks mercy = to_ticks(0.9);        ///< After a hit, in which no other lands.
inline constexpr Ticks fallen = to_ticks(2.5);       ///< From a defeat to waking.
inline constexpr Ticks meal = to_ticks(0.9);         ///< From reaching for food to being healed.
inline constexpr Ticks meal_memory = to_ticks(0.7);  ///< For which a wish to eat waits for Hoppy to be free.
inline constexpr float meal_speed = 1.5f;
inline constexpr float blow_height = 2.5f;  ///< Above or below a blow's origin, past which it misses.

// Cover

inline constexpr float cover_height = hero_physique.height;  ///< Anything lower is struck over.
inline constexpr float cover_width = 0.5f;  ///< Anything narrower is struck round. It is less than any body's width.

// The combo

struct Swing {
    Ticks lands = 0;   ///< From the press. After it a roll or a block may cut the swing short.
    Ticks chains = 0;  ///< From which the next swing may begin.
    Ticks ends = 0;
    int damage = 0;
    float reach = 0;
    float arc = 0;  ///< Either side.
    float knockback = 0;
    float lunge = 0;  ///< The speed at which it closes on a target until it lands.
};

inline constexpr std::array<Swing, 3> swings{{
    {.lands = 7, .chains = 15, .ends = 24, .damage = 2, .reach = 1.7f, .arc = 1.2f, .knockback = 3, .lunge = 7},
    {.lands = 7, .chains = 15, .ends = 24, .damage = 2, .reach = 1.7f, .arc = 1.2f, .knockback = 3, .lunge = 7},
    {.lands = 14, .chains = 36, .ends = 36, .damage = 4, .reach = 2.1f, .arc = 0.9f, .knockback = 8, .lunge = 5},
}};
inline constexpr int finisher = 2;
inline constexpr Ticks press_memory = to_ticks(0.27);  ///< For which an early press of attack or dodge is kept.
inline constexpr float idle_lunge = 0.4f;              ///< The share of a lunge that is made with no target.
inline constexpr float sword_gap = 0.9f;               ///< From a target's hide, at which a lunge stops.
inline constexpr float aim_rate = 28;                  ///< rad/s, toward a swing, a roll or a block.

// The roll

inline constexpr Ticks roll = 26;
inline constexpr Ticks roll_safety = 19;  ///< From its start, in which nothing lands.
inline constexpr Ticks roll_rest = 8;     ///< Before another.
inline constexpr float roll_first_speed = 11;
inline constexpr float roll_last_speed = 5;

// Block and parry

inline constexpr float block_speed = 2.2f;
inline constexpr float block_arc = 1.3f;               ///< Either side of straight ahead.
inline constexpr int block_divisor = 3;                ///< Of damage, rounded down.
inline constexpr float block_knockback = 0.6f;         ///< The share that is still felt.
inline constexpr Ticks parry = to_ticks(0.2);          ///< From raising the lid.
inline constexpr Ticks parry_rest = to_ticks(0.7);     ///< Since it was last raised, or there is no parry.
inline constexpr Ticks parry_stagger = to_ticks(1.5);  ///< Of the monster.
inline constexpr int returned_damage = 6;              ///< Of a missile that is sent back.

// Guard, which blocks use up
inline constexpr int full_guard = 300;
inline constexpr int guard_return = 2;                ///< Each tick.
inline constexpr Ticks guard_rest = to_ticks(1);      ///< With the lid down, before it starts to return.
inline constexpr Ticks guard_broken = to_ticks(1.4);  ///< Without control.

constexpr int cost_of_block(int damage) {
    return 30 * (1 + damage);
}

// Lock-on

inline constexpr float lock_range = 14;      ///< For a monster that is after Hoppy.
inline constexpr float swing_range = 4.5f;   ///< For any other, and within which a swing turns to its target.
inline constexpr float lock_per_radian = 2;  ///< How much farther a monster seems for being off the way held.
inline constexpr float lock_loyalty = 1;     ///< How much nearer the present target seems.

// Monsters' attacks

inline constexpr Ticks shortest_warning = to_ticks(0.5);  ///< Whatever a record says.
inline constexpr int most_attackers = 2;
inline constexpr Ticks attack_gap = to_ticks(0.55);  ///< Between the starts of any two wind-ups.
inline constexpr Ticks strike = 14;                  ///< A swipe or a throw.
inline constexpr Ticks strike_lands = 4;             ///< Into that.
inline constexpr float swipe_margin = 0.6f;          ///< Past the record's reach.
inline constexpr float charge_speed = 14;
inline constexpr float charge_overshoot = 4;  ///< Past Hoppy.
inline constexpr float wall_rebound = 3.5f;
inline constexpr Ticks wall_stun = to_ticks(2.5);
inline constexpr float dart_speed = 10;  ///< A dart is a swarm's small charge.
inline constexpr float dart_overshoot = 1.2f;
inline constexpr Ticks missile_flight = to_ticks(0.7);
inline constexpr Ticks missile_return = to_ticks(0.35);
inline constexpr float throwers_rest = 1.2f;  ///< Seconds between the attacks of a `ranged` creature.
inline constexpr float missile_gravity = 30;  ///< m/s².
inline constexpr float missile_lead = 0.75f;  ///< The share of Hoppy's travel that is allowed for.
inline constexpr float row_spacing = 2.3f;    ///< This and the next two are in radii of a volley's discs.
inline constexpr float line_spacing = 1.7f;
inline constexpr float ring_spacing = 2.2f;
inline constexpr float beam_fan = 0.5f;              ///< Between beams.
inline constexpr float front_overshoot = 2;          ///< The least by which a beam or a shockwave passes its reach.
inline constexpr float wave_depth = 0.6f;            ///< Behind a shockwave's front, so that nobody runs through it.
inline constexpr Ticks between_jumps = to_ticks(1);  ///< The least between low fronts.
inline constexpr Ticks leap_flight = to_ticks(0.5);
inline constexpr float leap_height = 1.8f;
inline constexpr Ticks attack_patience = to_ticks(3);  ///< Before it passes over an attack that cannot reach.

// Armour
inline constexpr float armour_arc = 1.5f;             ///< Either side, of armour that covers the front.
inline constexpr int open_damage = 2;                 ///< Times a swing's, on a monster that has been opened.
inline constexpr float plunge_height = 0.4f;          ///< Off the ground, from which a swing is a plunge.
inline constexpr Ticks shortest_lapse = to_ticks(2);  ///< Of armour that has been worn out.
inline constexpr int setbacks_to_hint = 3;            ///< Blows that did nothing, and hits taken.
inline constexpr int setbacks_between_hints = 12;

// Phases
inline constexpr Ticks roar = to_ticks(1.4);  ///< Which begins each later one.
inline constexpr float guardian_splash = 2;
inline constexpr float enraged_haste =
    0.8f;  ///< The share of a usual guardian's wind-ups and recoveries in its second.

// Monsters' lives

inline constexpr float monster_acceleration = 24;  ///< m/s².
inline constexpr float monster_turn_rate = 8;      ///< rad/s, into an attack.
inline constexpr float steady_radius = 0.5f;       ///< Past this, knockback falls with the square of the radius.
inline constexpr float standoff = 0.8f;            ///< The share of its reach at which a monster waits its turn.
inline constexpr float flanking = 0.45f;           ///< Off the straight way to Hoppy, so that a pack fans out.
inline constexpr Ticks startle = to_ticks(0.4);    ///< From noticing Hoppy to the first wind-up, at least.
inline constexpr Ticks flinch = to_ticks(0.2);
inline constexpr Ticks heavy_flinch = to_ticks(0.55);
inline constexpr Ticks poise = to_ticks(1.2);  ///< After a flinch, in which only a finisher causes another.
inline constexpr Ticks dying = to_ticks(0.8);
inline constexpr Ticks longest_return = to_ticks(20);
inline constexpr float amble_speed = 0.25f;  ///< As a share of the record's.
inline constexpr float amble_radius = 2;
inline constexpr float waking_range = 50;              ///< Past which an idle monster is not stepped.
inline constexpr float den_spread = 2.2f;              ///< From a den's middle to each of several that share it.
inline constexpr Ticks respawn = to_ticks(20);         ///< Of being out of sight of a den.
inline constexpr Ticks wanted_respawn = to_ticks(10);  ///< Of an empty den that a quest needs.

/// How far from Hoppy a figure of this height can be made out. Views draw none beyond it, and no monster returns
/// within.
constexpr float sight_range(float height) {
    return 32 + 16 * height;
}

}  // namespace region::fight
