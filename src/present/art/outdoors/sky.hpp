// What lies beyond a region: sky, clouds, sun, moon and stars. Each is made for an eye at the origin and
// is about one unit away, to be scaled out past the land.
#pragma once

#include "present/art/outdoors/daylight.hpp"

namespace art {

/// Only what is above the horizon: below it, the cleared picture is the right colour already.
Mesh sky_dome(const Daylight& light);

// These lie along -Z and face the eye.
Mesh cumulus(int seed);
Mesh cloud_streaks(int seed);
Mesh sun_disc();
Mesh moon_disc(const region::MoonLook& look);
/// To be drawn shining, behind either.
Mesh sky_halo();

Mesh star_field(int seed);

}  // namespace art
