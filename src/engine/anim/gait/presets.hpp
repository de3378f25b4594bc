// Ready-made sets of gaits, each in rising order of speed. They are dimensionless, so they fit a rig of any size.
#pragma once

#include <vector>

#include "engine/anim/gait/gait.hpp"

namespace anim {

/// Stand, walk, brisk walk, jog, run and sprint, as people do.
std::vector<Gait> human_gaits();

/// For a short-legged upright creature: it walks and runs, then bounds off both feet with ever longer flights.
std::vector<Gait> bounding_gaits();

/// Stand, walk, trot and gallop.
std::vector<Gait> quadruped_gaits();

}  // namespace anim
