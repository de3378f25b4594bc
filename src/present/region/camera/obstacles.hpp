// What a region's camera cannot pass through: the ground, and props as bulky as a house or a crag. It goes through all
// the rest, which fades. Metres.
#pragma once

#include "present/region/land/props/placed_props.hpp"

namespace present {

/// Whether one of its solids is over 2 m through, and at least 3 m high.
bool stops_camera(const region::Prop& prop);

/// Their solids, and what is drawn of them above head height, since solids leave out eaves, gables and boughs.
physics::Geometry camera_obstacles(const region::Land& land, const PlacedProps& props);

}  // namespace present
