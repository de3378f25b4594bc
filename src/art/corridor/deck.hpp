// The corridor's floor, from `near_z` to `far_z` in metres. It stays put while its plating scrolls, one picture to a
// bay. Both meshes are pale, to be tinted.
#pragma once

#include "art/palette.hpp"

namespace art {

Mesh deck_plating(float lane_width, float near_z, float far_z);
/// To be drawn as light. They fade at their edges, and so stay smooth without multisampling.
Mesh lane_lines(float lane_width, float near_z, float far_z);

}  // namespace art
