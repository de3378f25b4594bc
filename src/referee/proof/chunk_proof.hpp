// Checks that a person can get through every chunk followed by every other: each mirrored or not, from every lane, at
// speeds from the slowest to the fastest, at the tightest spacing, and at several moments of a timed hazard's cycle.
#pragma once

#include "referee/proof/jobs.hpp"
#include "referee/proof/trial.hpp"
#include "runner/track/chunk_layout.hpp"

namespace referee {

struct ChunkPair {
    std::array<const runner::ChunkDef*, 2> chunks{};  ///< The second may be null, for a chunk on its own.
    std::array<bool, 2> mirrored{};
    Ticks elapsed = 0;
};

/// `rules` with a corridor that always moves at `speed` m/s.
runner::Rulebook at_steady_speed(const runner::Rulebook& rules, double speed);

/// What the spawner would lay for the pair, straight after a row that is just reaching Hoppy.
runner::Track::Hazards lay_pair(const runner::Rulebook& steady_rules, const ChunkPair& pair);

Course course_of(const runner::Tuning& steady_tuning, const runner::Track::Hazards& hazards, Ticks elapsed);

/// `only`, unless empty, keeps to the pairs that start with the chunk of that id.
Findings prove_chunks(const runner::Rulebook& rules, Margins margins, std::string_view only = {},
                      const Progress& progress = {});

}  // namespace referee
