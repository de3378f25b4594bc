// Rulebooks that stage one case. They are the shipped rules with other content and tuning, so every test goes through
// the same doors as the game.
#pragma once

#include "sim/runner/rulebook/rulebook.hpp"
#include "support/shipped_rules.hpp"

namespace runner {

using support::shipped_rules;

/// One shipped hazard, `at` ticks into its chunk.
ChunkRow row(Ticks at, std::string_view hazard, int first_lane = 0);

/// A bug swarm in the middle lane, which hits a Hoppy who does nothing.
ChunkRow bug(Ticks at);

/// One chunk, which starts 6 m ahead, and then 1000 m of empty road at a steady speed.
struct Course {
    std::vector<ChunkRow> rows;
    std::vector<PowerUp> gifts;  ///< One or two kinds, which take turns from round to round.
    Ticks gift_at = 0;
    int rounds = 1;  ///< How many times the chunk is laid.
    double speed = 12;
};

Rulebook staged(const Course& course);

/// No chunks and no power-ups, on the shipped speed curve, in a stage that never ends.
Rulebook open_road();

/// Stages of 1 m with nothing in them, so that a run is all bosses.
Rulebook boss_rush();

/// Hoppy recovers from a hit before the next can land.
Rulebook immortal(Rulebook rules);

/// Standing in the middle lane collects every tool.
Rulebook with_magnet(Rulebook rules);

/// Tools pass out of reach.
Rulebook unarmed(Rulebook rules);

/// The first tool kills.
Rulebook with_frail_bosses(Rulebook rules);

/// Every phase of every boss deals these attacks.
Rulebook with_beats(Rulebook rules, const std::vector<std::string_view>& attacks);

}  // namespace runner
