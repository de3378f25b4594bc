// Butterflies by day, fireflies by night, and birds wheeling overhead. They keep no state: each has a haunt on a grid,
// and where it is follows from the clock. They fade near the lens and before a subject. Metres and seconds.
#pragma once

#include "present/art/outdoors/daylight.hpp"
#include "present/region/camera/fader.hpp"
#include "sim/region/land/land.hpp"

namespace present {

void draw_wildlife(gfx::DrawList& list, const Fader& fader, const region::Land& land, const art::Daylight& light,
                   float clock);

}  // namespace present
