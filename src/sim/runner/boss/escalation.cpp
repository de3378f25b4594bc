#include "sim/runner/boss/escalation.hpp"

#include <cmath>

namespace runner {
namespace {

constexpr double largest_grown = 1e9;  // Keeps health inside an int in a run that never ends.

// Products such as 1400 * 0.35 fall a hair short of the whole number that they stand for.
constexpr double product_tolerance = 1e-6;

/// By multiplication, since std::pow may differ between libraries in its last bit.
double grown(double value, double growth, int cycle) {
    for (int round = 0; round < cycle; ++round) {
        value = std::min(value * growth, largest_grown);
    }
    return value;
}

}  // namespace

int boss_slot(const Catalog& catalog, int stage_index) {
    return (stage_index - 1) % static_cast<int>(catalog.bosses.size());
}

int boss_cycle(const Catalog& catalog, int stage_index) {
    return (stage_index - 1) / static_cast<int>(catalog.bosses.size());
}

BossCall boss_call(const Catalog& catalog, int stage_index) {
    return {boss_slot(catalog, stage_index), boss_cycle(catalog, stage_index)};
}

int boss_max_hp(const Tuning& tuning, const BossDef& boss, int cycle) {
    const double hp = grown(boss.hp * tuning.boss_hp_scale, tuning.boss_hp_growth, cycle);
    return static_cast<int>(std::clamp(std::round(hp), 1.0, largest_grown));
}

double boss_phase_threshold(const Tuning& tuning, const BossDef& boss, int phase) {
    const bool tuned = boss.phases.size() == tuning.boss_phase_thresholds.size();
    return tuned ? tuning.boss_phase_thresholds[phase - 1] : 1 - (phase - 1.0) / boss.phase_count();
}

int boss_phase_at(const Tuning& tuning, const BossDef& boss, int hp, int max_hp) {
    int phase = 1;
    while (phase < boss.phase_count() &&
           hp <= boss_phase_threshold(tuning, boss, phase + 1) * max_hp + product_tolerance) {
        ++phase;
    }
    return phase;
}

Tempo boss_tempo(const Tuning& tuning, const BossDef& boss, int phase, int cycle) {
    const BossPhaseDef& base = boss.phases[phase - 1];
    const double speed = grown(boss.projectile_speed, tuning.boss_projectile_speed_growth, cycle);
    const double telegraph = grown(base.telegraph, tuning.boss_telegraph_growth, cycle);
    const double attack_interval = grown(base.attack_interval, tuning.boss_attack_interval_growth, cycle);
    const double tool_interval = grown(boss.tool_interval, tuning.boss_tool_interval_growth, cycle);
    return {
        .boss = &boss,
        .projectile_speed = std::min(speed, tuning.boss_projectile_speed_max),
        .telegraph = std::max(telegraph, tuning.boss_telegraph_min),
        .attack_interval = core::to_ticks(std::max(attack_interval, tuning.boss_attack_interval_min)),
        .tool_interval = core::to_ticks(std::max(tool_interval, tuning.boss_tool_interval_min)),
    };
}

int kill_bonus(const Tuning& tuning, int stage_index) {
    return tuning.boss_kill_bonus_base + tuning.boss_kill_bonus_per_stage * (stage_index - 1);
}

int retreat_bonus(const Tuning& tuning, int stage_index) {
    return static_cast<int>(kill_bonus(tuning, stage_index) * tuning.boss_retreat_bonus_ratio + product_tolerance);
}

}  // namespace runner
