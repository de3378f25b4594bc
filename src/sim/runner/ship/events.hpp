// The events that only Ship It and tracks send, in the manner of ../events.hpp, which lists them among the rest.
#pragma once

#include <string_view>

#include "sim/runner/rulebook/modifier.hpp"

namespace runner {

// Commits

/// `index` is its place in its trail, from 0.
struct CommitCollected {
    static constexpr auto names = core::words("commit_collected", "worth", "unpushed", "trail", "index");
    int worth{};
    int unpushed{};
    int trail{};
    int index{};
};

/// `commits` is what taking all of it has added.
struct TrailCompleted {
    static constexpr auto names = core::words("trail_completed", "commits");
    int commits{};
};

struct Pushed {
    static constexpr auto names = core::words("pushed", "commits", "multiplier", "points");
    int commits{};
    int multiplier{};
    int points{};
};

struct GatePassed {
    static constexpr auto names = core::words("gate_passed", "multiplier");
    int multiplier{};
};

/// `multiplier` is the one that was lost.
struct CommitsSpilled {
    static constexpr auto names = core::words("commits_spilled", "commits", "multiplier");
    int commits{};
    int multiplier{};
};

struct NearMiss {
    static constexpr auto names = core::words("near_miss", "hazard", "streak", "commits");
    int hazard{};
    int streak{};
    int commits{};
};

/// The hazard is already off the track.
struct HazardSquashed {
    static constexpr auto names = core::words("hazard_squashed", "hazard", "commits");
    int hazard{};
    int commits{};
};

// The route

struct PlaceEntered {
    static constexpr auto names = core::words("place_entered", "place");
    std::string_view place{};
};

struct ForkOpened {
    static constexpr auto names = core::words("fork_opened", "seconds");
    double seconds{};
};

/// `perk` and `debt` are empty once there is none left to offer.
struct ForkTaken {
    static constexpr auto names = core::words("fork_taken", "place", "perk", "debt", "lane");
    std::string_view place{};
    std::string_view perk{};
    std::string_view debt{};
    int lane{};
};

/// `kind` is the id of a perk or a debt.
struct ModifierTriggered {
    static constexpr auto names = core::words("modifier_triggered", "kind", "outcome", "amount");
    std::string_view kind{};
    Outcome outcome{};
    double amount{};
};

struct SetPieceStarted {
    static constexpr auto names = core::words("set_piece_started", "kind");
    std::string_view kind{};
};

struct SetPieceEnded {
    static constexpr auto names = core::words("set_piece_ended", "kind");
    std::string_view kind{};
};

struct Shipped {
    static constexpr auto names = core::words("shipped", "severity");
    int severity{};
};

// Tracks

/// `number` counts from 1.
struct CheckpointPassed {
    static constexpr auto names = core::words("checkpoint_passed", "number");
    int number{};
};

struct FinishCrossed {
    static constexpr auto names = core::words("finish_crossed");
};

// Fights

/// As it does a step at a time while a fight goes on.
struct MultiplierFell {
    static constexpr auto names = core::words("multiplier_fell", "multiplier");
    int multiplier{};
};

struct WeakPointMoved {
    static constexpr auto names = core::words("weak_point_moved", "lane");
    int lane{};
};

/// `streak` counts the hits on the weak point in a row, and is 0 for any other.
struct BoltLanded {
    static constexpr auto names = core::words("bolt_landed", "lane", "damage", "streak", "returned");
    int lane{};
    int damage{};
    int streak{};
    bool returned{};
};

/// The projectile is already off the track.
struct ShotReturned {
    static constexpr auto names = core::words("shot_returned", "projectile");
    int projectile{};
};

struct LaneFlooded {
    static constexpr auto names = core::words("lane_flooded", "lane");
    int lane{};
};

struct LaneFreed {
    static constexpr auto names = core::words("lane_freed", "lane");
    int lane{};
};

struct CommitLeaked {
    static constexpr auto names = core::words("commit_leaked", "unpushed");
    int unpushed{};
};

struct LockClaimed {
    static constexpr auto names = core::words("lock_claimed", "lane", "won");
    int lane{};
    bool won{};
};

}  // namespace runner
