// How far a run has come through its present stage, and the numbers that depend on the stage alone.
// Stages count from 1. Metres.
#pragma once

#include "sim/runner/rulebook/tuning.hpp"
#include "sim/runner/vocabulary.hpp"

namespace runner {

struct Stage {
    int index = 1;
    Phase phase = Phase::idle;
    Ticks phase_clock = 0;
    double distance = 0;  ///< Covered in the run phase.
    double target = 0;
    Ticks overtime = 0;  ///< Spent past the target, waiting for the last hazards to go by.
};

double stage_length(const Tuning& tuning, int stage_index);
int stage_clear_bonus(const Tuning& tuning, int stage_index);

/// The run clock on which a run with no Nitro and no overtime starts this stage.
Ticks clean_run_clock(const Tuning& tuning, int stage_index);

}  // namespace runner
