// Curtains of light round the sky, as a few strips whose vertices carry all the colour. They are made for an eye at the
// origin and are about one unit away, low enough for a camera that looks down on Hoppy to see. Seconds.
#pragma once

#include "present/art/palette.hpp"
#include "sim/region/records/region_look.hpp"

namespace art {

/// As they hang at this moment. To be drawn shining, and from both sides.
Mesh aurora(const region::AuroraLook& look, float clock);

}  // namespace art
