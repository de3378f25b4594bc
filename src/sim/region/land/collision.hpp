// The triangles that a land is collided with: its ground, its props' solids, and a barrier up the cliffs.
#pragma once

#include <span>

#include "engine/physics/geometry.hpp"
#include "sim/region/land/ground/terrain.hpp"

namespace region {

physics::Geometry collision_of(const RegionDef& record, const Terrain& terrain, std::span<const Prop> props);

}  // namespace region
