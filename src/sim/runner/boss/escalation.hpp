// Which boss a stage has, and how its numbers grow. A cycle is one full round of the bosses, counted from 0.
#pragma once

#include "sim/runner/boss/attack.hpp"

namespace runner {

/// Ship It's bosses grow with each stage, up to this cycle.
inline constexpr int last_ship_cycle = 6;

/// A boss as one stage has it.
struct BossCall {
    int slot = 0;  ///< Index into `Catalog::bosses`.
    int cycle = 0;
    double health_scale = 1;
    Ticks time_limit = 0;  ///< Of the fight, if it is not the tuned one.

    /// That stands for the boss in a `BossHistory`.
    std::uint64_t bit() const { return std::uint64_t{1} << static_cast<unsigned>(slot % 64); }
};

/// These three are Classic's order.
int boss_slot(const Catalog& catalog, int stage_index);
int boss_cycle(const Catalog& catalog, int stage_index);

BossCall boss_call(const Catalog& catalog, int stage_index);

int boss_max_hp(const Tuning& tuning, const BossDef& boss, int cycle);

/// The share of its health at which a phase, from 1, begins: as tuned for a boss with three, and otherwise evenly.
double boss_phase_threshold(const Tuning& tuning, const BossDef& boss, int phase);

/// The phase, from 1, that a boss with this much health is in.
int boss_phase_at(const Tuning& tuning, const BossDef& boss, int hp, int max_hp);

Tempo boss_tempo(const Tuning& tuning, const BossDef& boss, int phase, int cycle);

int kill_bonus(const Tuning& tuning, int stage_index);
int retreat_bonus(const Tuning& tuning, int stage_index);

}  // namespace runner
