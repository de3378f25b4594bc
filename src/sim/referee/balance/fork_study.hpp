// Finds out which doors were the best ones in a run of Ship It. At each fork that `expert` comes to, it takes each door
// in a copy of the run, and plays that copy to its end.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/runner/run.hpp"

namespace referee {

struct DoorOutcome {
    runner::Door door;
    std::int64_t score = 0;  ///< At the end of the run that went through it.
};

using ForkOutcomes = std::array<DoorOutcome, runner::lane_count>;

std::vector<ForkOutcomes> study_forks(const runner::Rulebook& rules, const runner::RunSetup& setup);

/// How one perk has done over many runs.
struct PerkRecord {
    int forks_offered = 0;
    int forks_won = 0;  ///< Its door ended with the highest score of the three.
    int runs_offered = 0;
    int runs_won = 0;  ///< Of all the run's doors, its door did most above the others of its fork.
};

/// Adds one run to the records, which are in the order of `Catalog::perks`.
void add_to_records(const std::vector<ForkOutcomes>& forks, std::vector<PerkRecord>& records);

}  // namespace referee
