// The closed sets of words that the rules use, with the spellings that traces and content give them.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/enum_names.hpp"

namespace runner {

/// A track plays as Ship It does, on a course that is written out.
enum class Mode : std::uint8_t { classic, ship, track };
/// Those whose runs are dealt from a seed, and that have records of their own.
inline constexpr std::array dealt_modes{Mode::classic, Mode::ship};
enum class State : std::uint8_t { ready, running, caught, finished };
/// In Ship It, `stage_clear` is the fork, and `release` follows the last boss, as it does a track's finish line.
enum class Phase : std::uint8_t { idle, intro, run, boss, stage_clear, release };
enum class IntroMode : std::uint8_t { none, brief, full };
enum class CinematicMode : std::uint8_t { none, intro_full, intro_short, defeat_full, defeat_short };

/// In the order that one step reports them.
enum class Action : std::uint8_t {
    lane_left,
    lane_right,
    lane_blocked,
    roll_end,
    jump,
    super_jump,
    land,
    roll,
    hurt,
    dead,
    air_jump,
    wrap,
    rise,
    sink
};

enum class PowerUp : std::uint8_t { approve_shield, auto_fix, lgtm, nitro, super_jump, code_review };

/// In order of precedence: the shield is spent only when nothing else would do.
enum class Block : std::uint8_t { lgtm, nitro, super_jump, iframes, shield };

enum class Recovery : std::uint8_t { timer, shield };
enum class Alert : std::uint8_t { warn, critical, clear };
enum class Bonus : std::uint8_t { pickup, blast, tool, boss_defeated, boss_retreated, stage_clear, push };

/// Advice for the player. Geometry alone decides what survives.
enum class DodgeHint : std::uint8_t { jump, roll, lane, jump_or_lane, roll_or_jump, timed };

/// How an attack picks its lanes and moves.
enum class Signature : std::uint8_t { plain, flaky, scatter, branching, sweep, force_push, legacy_wall, quake, debris };

constexpr auto spellings(Mode) {
    return core::words("classic", "ship", "track");
}
constexpr auto spellings(State) {
    return core::words("ready", "running", "caught", "finished");
}
constexpr auto spellings(Phase) {
    return core::words("idle", "intro", "run", "boss", "stage_clear", "release");
}
constexpr auto spellings(IntroMode) {
    return core::words("none", "short", "full");
}
constexpr auto spellings(CinematicMode) {
    return core::words("", "intro_full", "intro_short", "defeat_full", "defeat_short");
}
constexpr auto spellings(Action) {
    return core::words("lane_left", "lane_right", "lane_blocked", "roll_end", "jump", "super_jump", "land", "roll",
                       "hurt", "dead", "air_jump", "wrap", "rise", "sink");
}
constexpr auto spellings(PowerUp) {
    return core::words("approve_shield", "auto_fix", "lgtm", "nitro", "super_jump", "code_review");
}
constexpr auto spellings(Block) {
    return core::words("lgtm", "nitro", "super_jump", "iframes", "shield");
}
constexpr auto spellings(Recovery) {
    return core::words("timer", "shield");
}
constexpr auto spellings(Alert) {
    return core::words("warn", "critical", "clear");
}
constexpr auto spellings(Bonus) {
    return core::words("pickup", "blast", "tool", "boss_defeated", "boss_retreated", "stage_clear", "push");
}
constexpr auto spellings(DodgeHint) {
    return core::words("JUMP", "ROLL", "LANE", "JUMP_OR_LANE", "ROLL_OR_JUMP", "TIMED");
}
constexpr auto spellings(Signature) {
    return core::words("", "flaky", "scatter", "branching", "sweep", "force_push", "legacy_wall", "quake", "debris");
}

}  // namespace runner
