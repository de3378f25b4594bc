// Finding the way between regions, and to safety within one. Metres, with places as (x, z).
#pragma once

#include "sim/region/combat/monsters/dens.hpp"

namespace region {

/// The spot must be one of the content's.
const RegionDef& region_of(std::string_view spot, const WorldContent& content);
const Spot& spot_named(std::string_view spot, const WorldContent& content);

/// The first of the fewest open doors that lead from one region to another, or with an empty `to` into the Corridor.
/// Null if none do.
const ThingDef* door_toward(const Id& from, const Id& to, const WorldContent& content, const Progress& progress);

/// The first ground on the way back to the start from which no monster at home would notice Hoppy.
vec2 safe_place_near(vec2 place, const Land& land, std::span<const DenState> dens);

}  // namespace region
