// The one thing on the floor that says where Hoppy is and will land: a shadow, with a bright rim while Hoppy is in the
// air, since a dark floor shows no shadow. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"

namespace present {

/// It lies straight below `feet`. The rim closes on the shadow as they come down, and spreads away after a landing.
void draw_floor_mark(gfx::DrawList& list, gfx::vec3 feet, float since_landing);

}  // namespace present
