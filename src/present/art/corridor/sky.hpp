// The dome behind a place, with its gradient, nebula and stars. Metres, to be centred on the camera.
#pragma once

#include "present/art/palette.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace art {

inline constexpr float sky_radius = 100;

/// Null if the sky has no gradient.
Mesh sky_dome(const runner::PlaceSky& sky);
/// All one colour, and a little larger.
Mesh blank_dome(Color color);

}  // namespace art
