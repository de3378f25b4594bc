// The dome behind a place, with its gradient, nebula and stars. Metres, to be centred on the camera.
#pragma once

#include "present/art/palette.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace art {

inline constexpr float sky_radius = 100;

/// What is the colour of the fog is kept apart, since a cleared picture is that colour already.
struct SkyDome {
    Mesh painted;  ///< Null if the sky has no gradient.
    Mesh foggy;    ///< For when the picture was cleared to another place's fog. All round, if the rest may be cropped.
};

SkyDome sky_dome(const runner::PlaceSky& sky, Color fog);

}  // namespace art
