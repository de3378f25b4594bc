// The corridor's floor, in whole bays from z = 0 toward -Z. Metres. Both meshes are pale, to be tinted. It wears no
// texture, because it fills a third of the picture and a software driver pays double for those pixels.
#pragma once

#include "present/art/palette.hpp"

namespace art {

Mesh deck_plating(float lane_width, int bays);
/// To be drawn as light. They fade at their edges, and so stay smooth without multisampling.
Mesh lane_lines(float lane_width, int bays);

}  // namespace art
