// Checks every way that every boss can deal every beat, in every phase and cycle and against every lane:
//  - a person can dodge it, alone and followed as closely as the schedule allows by whatever can come next;
//  - it gives the least warning, and leaves time to answer after each surprise in its flight;
//  - a person can collect any tool that the schedule would let arrive around it.
#pragma once

#include "sim/referee/proof/proof_request.hpp"

namespace referee {

/// Cycles 0 to this are checked. The shipped bosses' shots and warnings have reached their limits by then.
inline constexpr int last_proved_cycle = 6;

/// Adds the volley, telegraphed on tick `at`, as a player would come to see it.
void add_volley(const runner::Tuning& tuning, const runner::Volley& volley, Ticks at, Course& course);

/// The subjects are kinds of boss.
Findings prove_bosses(const runner::Rulebook& rules, const ProofRequest& request = {});

}  // namespace referee
