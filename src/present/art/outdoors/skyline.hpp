// The rings of mountains, ice or towers that stand round a region. Each is made for an eye at the origin and is about
// one unit away, to be scaled out past the land.
#pragma once

#include "present/art/outdoors/daylight.hpp"

namespace art {

/// Lit and hazed for this light. Ring 0 is the low, near one, and 1 the heights behind it. Empty for no shape.
Mesh skyline(int ring, const region::RidgeLook& look, const Daylight& light);

}  // namespace art
