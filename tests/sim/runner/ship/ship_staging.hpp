// Rulebooks of Ship It that stage one case: its shipped rules, with chunks and perks that a test has written.
#pragma once

#include "sim/runner/harness/play.hpp"
#include "support/shipped_rules.hpp"

namespace runner {

/// The tick of the run on which the first chunk's own time starts.
inline constexpr Ticks first_chunk = 48;

inline Duration in_ticks(Ticks ticks) {
    return Duration(core::to_seconds(ticks));
}

inline ChunkRow ship_row(Ticks at, std::string_view hazard, int lane = middle_lane) {
    return {in_ticks(at), {{support::hazard_index(support::ship_rules().catalog, hazard), lane}}};
}

/// Ten commits, six ticks apart.
inline TrailDef straight_trail(int lane, Ticks from = 0) {
    return {.lane = lane, .from = in_ticks(from), .until = in_ticks(from + 54)};
}

inline DeckDef deck_of(int lane, Ticks from, Ticks until, double near_height, double far_height) {
    return {.first_lane = lane,
            .from = in_ticks(from),
            .until = in_ticks(until),
            .near_height = near_height,
            .far_height = far_height};
}

/// The run opens with `chunk`, and its first stage has nothing else. It holds `modifier` from the start at severity 1.
inline Rulebook ship_staged(ChunkDef chunk, ModifierDef modifier = {}) {
    Rulebook rules = support::ship_rules();
    chunk.beat = Beat::opening;
    chunk.length = max_chunk_ticks;
    rules.catalog.chunks = {chunk};
    rules.catalog.power_ups.clear();
    rules.tuning.mirror_chance = 0;
    modifier.severity = 1;
    rules.catalog.debts.push_back(modifier);
    return rules;
}

/// The same, but `chunk` is dealt over and over as the rest, a chunk's gap apart.
inline Rulebook ship_repeating(const ChunkDef& chunk, const ModifierDef& modifier = {}) {
    Rulebook rules = ship_staged(chunk, modifier);
    rules.catalog.chunks.push_back(rules.catalog.chunks.front());
    rules.catalog.chunks.back().beat = Beat::rest;
    rules.tuning.gate_interval_min = {};
    rules.tuning.gates_before_set_piece = 20;
    return rules;
}

inline ModifierDef with_trait(Trait trait, double amount) {
    ModifierDef modifier;
    modifier.traits.add(trait, amount);
    return modifier;
}

/// Steps so that `input` is applied on that tick of the first chunk.
inline void press_at(Play& play, Ticks tick, Input input = {}) {
    play.wait(first_chunk + tick - 1 - play->tick());
    play.step(input);
}

inline int unpushed(const Play& play) {
    return play->ship()->branch.unpushed();
}

}  // namespace runner
