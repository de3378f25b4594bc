// Checks that a person can get through every chunk followed by every other: each mirrored or not, from every lane, at
// speeds from the slowest to the fastest, at the tightest spacing, and at several moments of a timed hazard's cycle.
#pragma once

#include "sim/referee/proof/proof_request.hpp"
#include "sim/runner/track/chunk_layout.hpp"

namespace referee {

struct ChunkPair {
    std::array<const runner::ChunkDef*, 2> chunks{};  ///< The second may be null, for a chunk on its own.
    std::array<bool, 2> mirrored{};
    Ticks elapsed = 0;
};

/// In m/s, from the slowest that the corridor goes to the fastest.
std::vector<double> proved_speeds(const runner::Tuning& tuning);

/// `rules` with a corridor that always moves at `speed` m/s.
runner::Rulebook at_steady_speed(const runner::Rulebook& rules, double speed);

/// What the spawner would lay for the pair, straight after a row that is just reaching Hoppy.
runner::Track::Hazards lay_pair(const runner::Rulebook& steady_rules, const ChunkPair& pair);

Course course_of(const runner::Tuning& steady_tuning, const runner::Track::Hazards& hazards, Ticks elapsed);

/// Tries the subjects alone, and each pair that has one in it. An unfair pair is blamed on its first subject.
/// Ship It's chunks get the proof of ship_proof.hpp.
Findings prove_chunks(const runner::Rulebook& rules, const ProofRequest& request = {});

}  // namespace referee
