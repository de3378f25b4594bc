// How the bot fights. It sees only what is on the screen, where a monster's signs show its armour and what opens that.
// It keeps no memory, so it can take over at any tick. Metres and ticks.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/region/region.hpp"

namespace referee {

struct FightReflexes {
    core::Ticks notice = core::to_ticks(0.25);  ///< Before it acts on a warning or an opening.
    float timing_error = 0;                     ///< The standard deviation of its parries, rolls and jumps, in ticks.
    std::uint64_t seed = 0;                     ///< Of those errors.
};

/// What to press on this tick. Empty when no monster is after Hoppy and nothing is in the air.
std::optional<region::Controls> fight(const region::Region& region, const FightReflexes& reflexes = {});

}  // namespace referee
