// The tear that a bad merge left in the air, with its conflict markers. It faces -Z and +Z alike. Metres.
#pragma once

#include "present/art/palette.hpp"

namespace art {

inline constexpr Color ours_color = gfx::rgb(0x40c8ff);
inline constexpr Color theirs_color = gfx::rgb(0xff5ca8);

inline constexpr float tear_height = 34;

/// It rises from the origin, with ours on +X.
Mesh rift_tear();
/// Seven chevrons in a row about the origin, pointing along +X.
Mesh conflict_marker(Color color);
/// A clod of the Meadow, torn loose.
Mesh floating_clod();

}  // namespace art
