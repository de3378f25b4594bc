// Where the companion should be, worked out afresh each tick from where everyone stands. Every place given is open.
// Metres, with places as (x, z).
#pragma once

#include "sim/region/land/land.hpp"
#include "sim/region/positions.hpp"

namespace region {

/// Beside Hoppy and a little behind, on the side that it is already on, and led by Hoppy's speed.
vec2 heel_station(const Land& land, const physics::CharacterState& hero, vec2 companion);

/// At a foe's side, which leaves Hoppy the front.
vec2 flank_station(const Land& land, vec2 hero, const Foe& foe, vec2 companion);

/// Whether it is where Hoppy is about to step, or between Hoppy and someone near whom Hoppy faces.
bool in_the_way(const Positions& positions, vec2 companion);

}  // namespace region
