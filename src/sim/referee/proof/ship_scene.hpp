// One chunk of Ship It restated in time for a proof, at one speed and at its hardest to see: every hazard shows as late
// as any debt could make it, and nothing at all shows until the chunk before has gone by, which is on tick 0.
#pragma once

#include <string>
#include <vector>

#include "sim/referee/proof/trial.hpp"

namespace referee {

/// One thing that a player must be able to do in a chunk, without being hit.
struct Goal {
    std::string name;  ///< Follows the words "no way".
    Course course;
};

struct ShipScene {
    Terrain terrain;
    std::vector<Goal> goals;  ///< To get through; to take each trail whole; to take the gate, and to pass it up.
    std::string fault;        ///< What is wrong with the chunk whatever the player does, if anything.
    Ticks end = 0;
};

/// `steady` must have a corridor that keeps one speed.
ShipScene scene_of(const runner::Rulebook& steady, const runner::ChunkDef& chunk);

/// Follows every way in which the plan's presses can be mistimed, one by one. The planner follows only the earliest and
/// the latest, and on terrain the rest need not stay between those. Returns the first mark that some timing fails.
const Mark* mistimed_failure(const runner::Tuning& tuning, const TimingEnvelope& start, const Plan& plan,
                             const Course& course);

}  // namespace referee
