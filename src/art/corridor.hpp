// The starship's corridor, in lengths that repeat. Metres: the floor is y = 0 and a length runs from z = 0 to
// z = -corridor_length.
#pragma once

#include "art/palette.hpp"
#include "gfx/draw_list.hpp"

namespace art {

inline constexpr float corridor_length = 8;
inline constexpr float corridor_half_width = 4;  ///< Of the floor.
inline constexpr float corridor_height = 7.6f;

enum class Dressing : std::uint8_t { racks, diff, window };

/// `accent` is the stage's colour, for lamps and trim. `seed` varies the detail.
Mesh corridor_section(Dressing left, Dressing right, Color accent, float lane_width, unsigned seed);

/// The wall and door that close an end. It faces +Z.
Mesh bulkhead(Color accent);

gfx::Atmosphere corridor_atmosphere(Color accent);

}  // namespace art
