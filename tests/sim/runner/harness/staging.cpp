#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

Duration lasting(Ticks ticks) {
    return Duration(core::to_seconds(ticks));
}

}  // namespace

ChunkRow row(Ticks at, std::string_view hazard, int first_lane) {
    return {lasting(at), {{support::hazard_index(shipped_rules().catalog, hazard), first_lane}}};
}

ChunkRow bug(Ticks at) {
    return row(at, "bug_swarm", 1);
}

Rulebook staged(const Course& course) {
    Rulebook rules = shipped_rules();
    const ChunkDef chunk{.id = "course", .rows = course.rows, .pickups = {{.at = lasting(course.gift_at)}}};
    rules.catalog.chunks = {chunk, {.id = "rest", .weight = 1e-12}};
    rules.catalog.power_ups.clear();
    for (const PowerUp kind : course.gifts) {
        rules.catalog.power_ups.push_back({.kind = kind, .weight = rules.catalog.power_ups.empty() ? 1 : 1e-12});
    }

    Tuning& tuning = rules.tuning;
    tuning.base_speed = tuning.max_speed = tuning.hard_cap_speed = course.speed;
    tuning.stage_banner_clear_seconds = lasting(1);
    tuning.stage_banner_reaction_seconds = lasting(0);
    tuning.mirror_chance = tuning.breather_chance = 0;
    tuning.power_up_chance_start = tuning.power_up_chance_end = 1;
    tuning.power_up_cooldown = lasting(0);
    tuning.breather_length = 10;
    // Placing stops after tick 0, which lays the rounds with a rest between each two.
    tuning.spawn_horizon_z = -200;
    tuning.max_active_chunks = 2 * course.rounds - 1;
    tuning.stage_drain_distance = 1000;
    tuning.stage_base_distance = 1000.01;
    return rules;
}

Rulebook open_road() {
    Rulebook rules = shipped_rules();
    rules.catalog.chunks = {{.id = "rest"}};
    rules.tuning.stage_base_distance = rules.tuning.stage_distance_max = 1e7;
    return rules;
}

Rulebook boss_rush() {
    Rulebook rules = shipped_rules();
    rules.tuning.stage_distance_max = 1;
    return rules;
}

Rulebook immortal(Rulebook rules) {
    rules.tuning.recovery_seconds = Duration(0.1);
    return rules;
}

Rulebook with_magnet(Rulebook rules) {
    rules.tuning.pickup_radius = 2;
    return rules;
}

Rulebook unarmed(Rulebook rules) {
    for (ToolDef& tool : rules.catalog.tools) {
        // The schedule gives more room to a tool that needs a jump, so the others go under the floor.
        tool.height = tool.height > rules.tuning.standing_height ? 10 : -10;
    }
    return rules;
}

Rulebook with_frail_bosses(Rulebook rules) {
    rules.tuning.boss_hp_scale = 0.001;
    return rules;
}

Rulebook with_beats(Rulebook rules, const std::vector<std::string_view>& attacks) {
    std::vector<int> beats;
    beats.reserve(attacks.size());
    for (const std::string_view attack : attacks) {
        beats.push_back(support::attack_index(rules.catalog, attack));
    }
    for (BossDef& boss : rules.catalog.bosses) {
        for (BossPhaseDef& phase : boss.phases) {
            phase.beats = beats;
        }
    }
    return rules;
}

}  // namespace runner
