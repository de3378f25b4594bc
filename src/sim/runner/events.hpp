// Everything that the rules announce, as plain values. A run appends them to an `Events` list in the order that they
// happen. Text points into the `Rulebook`. Times are in seconds, speeds in m/s.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/boss/attack.hpp"
#include "sim/runner/geometry.hpp"
#include "sim/runner/ship/events.hpp"
#include "sim/runner/summary.hpp"
#include "sim/runner/vocabulary.hpp"

namespace runner {

// Each event's `names` are its own, then those of its fields in order, as traces spell them.

// The run as a whole

struct RunStarted {
    static constexpr auto names = core::words("run_started", "seed");
    std::uint64_t seed{};
};

struct StateChanged {
    static constexpr auto names = core::words("state_changed", "state");
    State state{};
};

struct PausedChanged {
    static constexpr auto names = core::words("paused_changed", "paused");
    bool paused{};
};

struct PhaseChanged {
    static constexpr auto names = core::words("phase_changed", "phase");
    Phase phase{};
};

/// Every tick. `normalized` is 0 at base speed and 1 at the top of the ramp, and is not clamped.
struct SpeedChanged {
    static constexpr auto names = core::words("speed_changed", "speed", "normalized");
    double speed{};
    double normalized{};
};

struct DifficultyChanged {
    static constexpr auto names = core::words("difficulty_changed", "difficulty");
    double difficulty{};
};

struct ChunkSpawned {
    static constexpr auto names = core::words("chunk_spawned", "chunk");
    std::string_view chunk{};
};

struct PlayerAction {
    static constexpr auto names = core::words("player_action", "action");
    Action action{};
};

struct ScoreChanged {
    static constexpr auto names = core::words("score_changed", "score", "multiplier");
    std::int64_t score{};
    double multiplier{};
};

struct BonusAwarded {
    static constexpr auto names = core::words("bonus_awarded", "points", "reason");
    int points{};
    Bonus reason{};
};

struct Caught {
    static constexpr auto names = core::words("caught");
};

struct RunFinished {
    static constexpr auto names = core::words("run_finished", "result");
    Summary result{};
};

// Damage and pursuit

struct HealthChanged {
    static constexpr auto names = core::words("health_changed", "hp", "max_hp");
    int hp{};
    int max_hp{};
};

struct DamageTaken {
    static constexpr auto names = core::words("damage_taken", "kind", "hp");
    std::string_view kind{};
    int hp{};
};

struct DamageBlocked {
    static constexpr auto names = core::words("damage_blocked", "kind", "reason");
    std::string_view kind{};
    Block reason{};
};

struct ShieldChanged {
    static constexpr auto names = core::words("shield_changed", "active");
    bool active{};
};

struct PursuitStarted {
    static constexpr auto names = core::words("pursuit_started", "recovery_seconds");
    double recovery_seconds{};
};

struct PursuitProgress {
    static constexpr auto names = core::words("pursuit_progress", "remaining", "total");
    double remaining{};
    double total{};
};

struct PursuitRecovered {
    static constexpr auto names = core::words("pursuit_recovered", "reason");
    Recovery reason{};
};

/// `seconds_to_catch` is how long one more hit would still mean a catch.
struct PursuitAlert {
    static constexpr auto names = core::words("pursuit_alert", "kind", "seconds_to_catch");
    Alert kind{};
    double seconds_to_catch{};
};

struct PursuerDistanceChanged {
    static constexpr auto names = core::words("pursuer_distance_changed", "normalized");
    double normalized{};
};

// Power-ups

/// `duration` is 0 for a kind that is not timed.
struct PowerUpCollected {
    static constexpr auto names = core::words("power_up_collected", "kind", "duration");
    PowerUp kind{};
    double duration{};
};

struct PowerUpExpired {
    static constexpr auto names = core::words("power_up_expired", "kind");
    PowerUp kind{};
};

/// `hazard` is the id of a hazard that is already off the track.
struct HazardCleared {
    static constexpr auto names = core::words("hazard_cleared", "hazard", "kind");
    int hazard{};
    std::string_view kind{};
};

struct HazardsBlasted {
    static constexpr auto names = core::words("hazards_blasted", "count");
    int count{};
};

// Intro and stages

struct RunIntro {
    static constexpr auto names = core::words("run_intro", "mode", "seconds");
    IntroMode mode{};
    double seconds{};
};

struct RunIntroBeat {
    static constexpr auto names = core::words("run_intro_beat", "index", "label");
    int index{};
    std::string_view label{};
};

struct RunIntroSkipped {
    static constexpr auto names = core::words("run_intro_skipped");
};

struct RunIntroEnded {
    static constexpr auto names = core::words("run_intro_ended");
};

/// `name` is that of the stage's boss.
struct StageStarted {
    static constexpr auto names = core::words("stage_started", "index", "name", "speed");
    int index{};
    std::string_view name{};
    double speed{};
};

struct StageCleared {
    static constexpr auto names = core::words("stage_cleared", "index", "bonus");
    int index{};
    int bonus{};
};

// Bosses

struct BossIntro {
    static constexpr auto names = core::words("boss_intro", "kind", "name", "seconds");
    std::string_view kind{};
    std::string_view name{};
    double seconds{};
};

struct BossCinematic {
    static constexpr auto names = core::words("boss_cinematic", "kind", "mode", "seconds");
    std::string_view kind{};
    CinematicMode mode{};
    double seconds{};
};

struct BossCinematicSkipped {
    static constexpr auto names = core::words("boss_cinematic_skipped", "mode");
    CinematicMode mode{};
};

struct BossCinematicEnded {
    static constexpr auto names = core::words("boss_cinematic_ended", "mode");
    CinematicMode mode{};
};

struct BossSpawned {
    static constexpr auto names = core::words("boss_spawned", "kind", "hp");
    std::string_view kind{};
    int hp{};
};

struct BossHealthChanged {
    static constexpr auto names = core::words("boss_health_changed", "hp", "max_hp");
    int hp{};
    int max_hp{};
};

struct BossPhaseChanged {
    static constexpr auto names = core::words("boss_phase_changed", "phase");
    int phase{};
};

struct BossAttackPlanned {
    static constexpr auto names = core::words("boss_attack_planned", "attack");
    Attack attack{};
};

/// `kind` is the projectile's variant, here and in the next two.
struct BossAttackTelegraph {
    static constexpr auto names = core::words("boss_attack_telegraph", "lane_mask", "kind", "seconds");
    LaneMask lane_mask{};
    std::string_view kind{};
    double seconds{};
};

struct BossAttackCommitted {
    static constexpr auto names = core::words("boss_attack_committed", "lane_mask", "kind", "seconds");
    LaneMask lane_mask{};
    std::string_view kind{};
    double seconds{};
};

struct BossProjectileFired {
    static constexpr auto names = core::words("boss_projectile_fired", "projectile", "lane_mask", "kind", "speed");
    int projectile{};
    LaneMask lane_mask{};
    std::string_view kind{};
    double speed{};
};

/// `damage` is 0 when the boss resists the tool. In Ship It the damage is done as its bolt lands.
struct ToolCollected {
    static constexpr auto names = core::words("tool_collected", "kind", "damage");
    std::string_view kind{};
    int damage{};
};

struct BossDefeated {
    static constexpr auto names = core::words("boss_defeated", "kind", "bonus");
    std::string_view kind{};
    int bonus{};
};

struct BossRetreated {
    static constexpr auto names = core::words("boss_retreated", "kind", "bonus");
    std::string_view kind{};
    int bonus{};
};

using Event =
    std::variant<RunStarted, StateChanged, PausedChanged, PhaseChanged, SpeedChanged, DifficultyChanged, ChunkSpawned,
                 PlayerAction, ScoreChanged, BonusAwarded, Caught, RunFinished, HealthChanged, DamageTaken,
                 DamageBlocked, ShieldChanged, PursuitStarted, PursuitProgress, PursuitRecovered, PursuitAlert,
                 PursuerDistanceChanged, PowerUpCollected, PowerUpExpired, HazardCleared, HazardsBlasted, RunIntro,
                 RunIntroBeat, RunIntroSkipped, RunIntroEnded, StageStarted, StageCleared, BossIntro, BossCinematic,
                 BossCinematicSkipped, BossCinematicEnded, BossSpawned, BossHealthChanged, BossPhaseChanged,
                 BossAttackPlanned, BossAttackTelegraph, BossAttackCommitted, BossProjectileFired, ToolCollected,
                 BossDefeated, BossRetreated, CommitCollected, TrailCompleted, Pushed, GatePassed, CommitsSpilled,
                 NearMiss, HazardSquashed, PlaceEntered, ForkOpened, ForkTaken, ModifierTriggered, SetPieceStarted,
                 SetPieceEnded, Shipped, MultiplierFell, WeakPointMoved, BoltLanded, ShotReturned, LaneFlooded,
                 LaneFreed, CommitLeaked, LockClaimed, CheckpointPassed, FinishCrossed>;

/// Has room for the busiest step: Auto-Fix clearing a full track. Whoever reads it clears it before the next step.
using Events = core::FixedVector<Event, 256>;

}  // namespace runner
