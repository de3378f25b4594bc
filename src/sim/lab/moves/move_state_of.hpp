// What the animator is told of a region's Traversal. The lab and the region's views both come this way, so what is
// measured is what is seen. Metres.
#pragma once

#include "engine/anim/moves/move_state.hpp"
#include "sim/region/moves/traversal.hpp"

namespace lab {

/// The ground, the top of a solid or the water that is straight below the feet, and which way it faces.
physics::Hit surface_below(const region::Land& land, glm::vec3 feet);

anim::MoveState climbing_on(glm::vec3 face);
anim::MoveState gliding_at(const region::Land& land, glm::vec3 feet);
/// A rider is sitting.
anim::MoveState move_state_of(const region::Traversal& traversal, const region::Land& land, glm::vec3 feet);

}  // namespace lab
