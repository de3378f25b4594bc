// The lie of the land before anything is dug or built: swell, hills, and the cliffs that close it in. Each is a pure
// function of the record and the place. Metres, with places as (x, z).
#pragma once

#include "sim/region/records/land_records.hpp"

namespace region {

/// Smooth noise from -1 to 1, with about one hump in each `wavelength`.
float ripple_at(vec2 place, float wavelength, int seed);

/// Swell and hills.
float relief_at(const RegionDef& record, vec2 place);

/// How far a place is past the foot of the cliffs, and below zero within them.
float past_edge(const RegionDef& record, vec2 place);

/// What the cliffs, and the hills behind them, add to the relief.
float rim_at(const RegionDef& record, vec2 place);

}  // namespace region
