// A small level land for tests, and the shipped ones. Metres, with places as (x, z).
#pragma once

#include <deque>

#include "engine/core/random.hpp"
#include "sim/region/land/land.hpp"
#include "sim/region/records/world_content.hpp"
#include "support/shipped_rules.hpp"

namespace region::sample {

/// 120 m square, with the start at the origin. To the east a pond of radius 10 is centred on (25, 0), to the west a
/// house on (-20, 0), and to the north three lengths of wall run along z = -20.
RegionDef paddock();
const Land& paddock_land();

const Land& meadow_land();
/// Every region as it begins, and as each of its changes leaves it.
const std::deque<Land>& shipped_lands();

/// Anywhere within `reach` of the origin along both axes.
vec2 any_place(core::Random& random, float reach);

/// Whether Bullet finds something as wide as a villager in a solid.
bool in_a_solid(const Land& land, vec2 place);

}  // namespace region::sample
