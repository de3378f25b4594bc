// How the bot fights. It sees only what is on the screen, takes a quarter of a second to notice a warning, and keeps no
// memory, so it can take over at any tick.
#pragma once

#include "sim/region/region.hpp"

namespace referee {

/// What to press on this tick. Empty when no monster is after Hoppy and nothing is in the air.
std::optional<region::Controls> fight(const region::Region& region);

}  // namespace referee
