// The planner looks for a press only shortly before the mark that needs it. Beside a long wall or a deck that is too
// late, since the side was chosen where the wall began. These are the choices to offer it when it has found no way.
#pragma once

#include "sim/referee/planner.hpp"

namespace referee {

using WallChoices = core::FixedVector<Mark, 3 * runner::lane_count>;

/// A mark for being in each lane where each of the first few walls begins. There are none without a terrain.
WallChoices wall_choices(const runner::Tuning& tuning, const Stance& start, const Course& course);

}  // namespace referee
