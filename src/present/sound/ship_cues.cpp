#include "present/sound/ship_cues.hpp"

#include <array>

#include "present/sound/ship_mix.hpp"

namespace present {
namespace {

float pan_of_one_lane(int lane) {
    return pan_of_lanes(runner::lane_bits(lane));
}

/// The kind of an effect that is written once for each multiplier. Perks can raise it past the last.
std::string_view multiplier_kind(int multiplier, int least) {
    static constexpr std::array<std::string_view, 5> kinds{"x1", "x2", "x3", "x4", "x5"};
    return kinds[std::clamp(multiplier, least, static_cast<int>(kinds.size())) - 1];
}

/// Twenty steps straight up would end as a whistle, so a trail climbs in runs, each from a step higher than the last.
int step_of_commit(int index) {
    constexpr int lowest = 1;
    return lowest + index % runner::least_trail_commits + index / runner::least_trail_commits;
}

int step_of_streak(int streak) {
    constexpr int lowest = 2;
    constexpr int longest = 6;
    return lowest + std::min(streak, longest);
}

/// Whether it is time for a sound that is then to rest for `rest`.
bool take_turn(core::Ticks& next, core::Ticks now, core::Ticks rest) {
    if (now < next) {
        return false;
    }
    next = now + rest;
    return true;
}

}  // namespace

// Commits

Cues ShipCues::read(const runner::CommitCollected& commit, const Moment& now) {
    if (!take_turn(next_commit_, now.tick, between_commits)) {
        return {};
    }
    return cues_of({{.family = "note",
                     .kind = commit.worth > 1 ? "rich" : "",
                     .pan = now.hero_pan,
                     .chord_step = step_of_commit(commit.index)}});
}

Cues ShipCues::read(const runner::TrailCompleted&, const Moment& now) {
    return cues_of({{.family = "whole_trail", .pan = now.hero_pan, .on_root = true}});
}

Cues ShipCues::read(const runner::Pushed& push, const Moment&) {
    return cues_of({{"push", push.commits > 0 ? multiplier_kind(push.multiplier, 1) : "empty"}});
}

Cues ShipCues::read(const runner::GatePassed& gate, const Moment&) {
    return cues_of({{"gate_passed", multiplier_kind(gate.multiplier, 2)}});
}

Cues ShipCues::read(const runner::CommitsSpilled& spill, const Moment& now) {
    const bool lost_any = spill.commits > 0 || spill.multiplier > 1;
    return lost_any ? cues_of({{"spill", {}, now.hero_pan}}) : Cues();
}

Cues ShipCues::read(const runner::NearMiss& miss, const Moment& now) {
    return cues_of(
        {{.family = "near_miss", .kind = "streak", .pan = now.hero_pan, .chord_step = step_of_streak(miss.streak)}});
}

Cues ShipCues::read(const runner::HazardSquashed&, const Moment& now) {
    return cues_of({{"squash", {}, now.hero_pan}});
}

// The route

Cues ShipCues::read(const runner::ForkOpened&, const Moment&) {
    return cues_of({{"fork", "opened"}});
}

Cues ShipCues::read(const runner::ForkTaken&, const Moment& now) {
    return cues_of({{"fork", "taken", now.hero_pan}});
}

Cues ShipCues::read(const runner::ModifierTriggered& modifier, const Moment& now) {
    const auto& debts = now.catalog.debts;
    if (std::ranges::find(debts, modifier.kind, &runner::ModifierDef::id) != debts.end()) {
        return take_turn(next_debt_, now.tick, between_modifiers) ? cues_of({{"debt"}}) : Cues();
    }
    if (modifier.outcome == runner::Outcome::commits) {
        return take_turn(next_small_perk_, now.tick, between_small_perks) ? cues_of({{"perk", "small"}}) : Cues();
    }
    return take_turn(next_perk_, now.tick, between_modifiers) ? cues_of({{"perk"}}) : Cues();
}

Cues ShipCues::read(const runner::SetPieceStarted& started, const Moment& now) {
    const auto& pieces = now.catalog.set_pieces;
    const auto piece = std::ranges::find(pieces, started.kind, &runner::SetPieceDef::id);
    return cues_of({{"set_piece", piece == pieces.end() ? "" : set_piece_sound(*piece).effect}});
}

Cues ShipCues::read(const runner::SetPieceEnded&, const Moment&) {
    return cues_of({{"set_piece_ended"}});
}

Cues ShipCues::read(const runner::Shipped&, const Moment&) {
    return cues_of({{"shipped"}});
}

// Fights

Cues ShipCues::read(const runner::WeakPointMoved& moved, const Moment&) {
    return cues_of({{"weak_point", {}, pan_of_one_lane(moved.lane)}});
}

/// The boss cries out at a hit that hurts, and scoffs at one that does not.
Cues ShipCues::read(const runner::BoltLanded& bolt, const Moment& now) {
    const float pan = pan_of_one_lane(bolt.lane) / 2;
    if (bolt.returned) {
        return cues_of({{"bolt", "returned", pan}, {"boss_hit", now.boss_voice, 0, -2}});
    }
    if (bolt.streak == 0) {
        return cues_of({{"bolt", "glancing", pan}, {"boss_resist", now.boss_voice, 0, -6}});
    }
    return cues_of({{.family = "bolt", .kind = "weak", .pan = pan, .chord_step = step_of_streak(bolt.streak)},
                    {"boss_hit", now.boss_voice, 0, -2}});
}

Cues ShipCues::read(const runner::ShotReturned&, const Moment& now) {
    return cues_of({{"shot_returned", {}, now.hero_pan}});
}

Cues ShipCues::read(const runner::LaneFlooded& flood, const Moment&) {
    return cues_of({{"flood", "rising", pan_of_one_lane(flood.lane)}});
}

Cues ShipCues::read(const runner::LaneFreed& flood, const Moment&) {
    return cues_of({{"flood", "draining", pan_of_one_lane(flood.lane)}});
}

Cues ShipCues::read(const runner::MultiplierFell&, const Moment&) {
    return cues_of({{"multiplier_fell"}});
}

Cues ShipCues::read(const runner::CommitLeaked&, const Moment& now) {
    return cues_of({{"leak", {}, now.hero_pan}});
}

Cues ShipCues::read(const runner::LockClaimed& lock, const Moment&) {
    return cues_of({{"lock", lock.won ? "won" : "lost", pan_of_one_lane(lock.lane)}});
}

}  // namespace present
