// What Hoppy goes through in Ship It: push gates, the fork's doors and their signs, and the rings of flight. Metres.
// All face +Z and are to be tinted. Arches and doors stand on the origin; signs and rings are centred on it.
#pragma once

#include "present/art/palette.hpp"

namespace art {

/// Of the way through, at its middle. A jump clears it, ears and all.
inline constexpr float gate_height = 3.9f;
inline constexpr vec2 gate_sign_size{3.3, 1};
inline constexpr float fork_door_height = 4.3f;
inline constexpr vec2 fork_sign_size{2.86, 2.3};
/// Of the band across the top of a fork's sign, which has the place's name.
inline constexpr float fork_sign_heading = 0.62f;

/// Round and open, as no hazard is.
Mesh gate_arch(float lane_width);
/// Dark, with a bright rim.
Mesh gate_sign();

Mesh fork_door_frame(float lane_width);
/// Fills that frame. It hangs from the origin, so that scaling it rolls it up.
Mesh fork_door_shutter(float lane_width);
Mesh fork_sign();

/// Of radius 1.
Mesh flight_ring();

}  // namespace art
