// Turns one beat of a boss's pattern into the attacks that it telegraphs. Pure: the encounter draws an option at
// random, and the referee tries them all. Ticks count from the telegraph.
#pragma once

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/boss/shot.hpp"

namespace runner {

/// One telegraph, and the shots that are fired together when it ends.
struct Attack {
    const BossDef* boss = nullptr;
    Signature signature = Signature::plain;
    core::FixedVector<Shot, 2> shots;  ///< At least one; they share a shape and a speed.
    Ticks telegraph = 0;               ///< Until it fires, `delay` included.
    Ticks enter = 0;                   ///< The first and last tick on which it is level with the player.
    Ticks exit = 0;
    LaneMask telegraph_mask = 0;  ///< Both candidates if flaky, the whole path if a sweep, otherwise `mask`.
    LaneMask mask = 0;            ///< Where it is fired.
    LaneMask impact_mask = 0;     ///< Where it lands. Not to be shown before `commit_at`.
    Ticks commit_at = 0;          ///< When a flaky attack settles on its lane; 0 for any other.
    int head = 0;                 ///< Its place among the `heads` attacks of its beat.
    int heads = 1;
    Ticks delay = 0;  ///< What its place in the beat adds to its telegraph.

    const HazardDef& shape() const { return *shots.front().shape; }
    bool jumpable(const Tuning& tuning) const;
    bool rollable(const Tuning& tuning) const { return hangs(shape(), tuning); }
};

/// The attacks of one beat, all telegraphed on the same tick.
using Volley = core::FixedVector<Attack, max_heads>;

/// What a boss's numbers have grown to in one phase of one fight.
struct Tempo {
    const BossDef* boss = nullptr;
    double projectile_speed = 0;  ///< m/s
    double telegraph = 0;         ///< Seconds, before an attack's own scale.
    Ticks attack_interval = 0;
    Ticks tool_interval = 0;
};

/// How many different ways the beat can be dealt against a player in one lane.
int option_count(const Rulebook& rules, const AttackDef& beat);

/// `aim` is the lane that the player is heading for.
Volley plan_volley(const Rulebook& rules, const Tempo& tempo, const AttackDef& beat, int option, int aim);

}  // namespace runner
