// What every place's track has in common, and the lines between its lanes. Metres, with the floor at y = 0.
#pragma once

#include "present/art/palette.hpp"

namespace art {

/// Floors come in lengths of this, and doorways stand between two of them.
inline constexpr float bay_length = 8;
inline constexpr float track_half_width = 4;
inline constexpr vec2 doorway_size{9, 7.5};

/// From z = 0 toward -Z, to be tinted and drawn as light. They fade at their edges, and so stay smooth without
/// multisampling.
Mesh lane_lines(float lane_width, int bays);

}  // namespace art
