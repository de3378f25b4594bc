// Models of a region's weapons, shield and missiles. Metres.
#pragma once

#include "present/art/palette.hpp"

namespace art {

inline constexpr Color carrot_orange = gfx::rgb(0xff8a24);
inline constexpr float carrot_sword_length = 0.86f;  ///< From the middle of the grip to the tip.

/// Gripped at the origin, with its point up +Y.
Mesh carrot_sword();
/// Its rim lies round the origin, and its knob is up +Y.
Mesh pot_lid();
/// What a nitpicker lobs: a burr, centred, of radius 1.
Mesh thrown_nit();
/// What a guardian lobs: a boulder of two halves, centred, of radius 1.
Mesh thrown_hunk();
/// One ball of a cloud of dust, centred, of radius 1.
Mesh dust_ball();

}  // namespace art
