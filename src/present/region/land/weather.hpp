// What a region's look puts in the air and on the ground about the camera: snow, petals and the like, the glitter of
// frost, and steam over ponds. None of it keeps any state: where each speck is follows from the clock. Metres, seconds.
#pragma once

#include "present/art/outdoors/daylight.hpp"
#include "sim/region/land/land.hpp"

namespace present {

/// The list's camera must be set.
void draw_weather(gfx::DrawList& list, const region::Land& land, const art::Daylight& light, float clock);

}  // namespace present
