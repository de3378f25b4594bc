// How the quest bot solves a script: it follows the record's solution with a player's controls, so a solution that
// cannot really be carried out sticks. It keeps no memory of the puzzle. Metres.
#pragma once

#include "sim/referee/quest/traveller.hpp"

namespace referee {

/// With no step to take, it goes to the script's site and waits.
Decision solve(const region::ScriptDef& script, const region::Region& region, Traveller& traveller);

/// The first move that the script's site, or a thing in its solution, needs and Hoppy lacks.
std::optional<region::Move> move_lacked(const region::ScriptDef& script, const region::Region& region);

}  // namespace referee
