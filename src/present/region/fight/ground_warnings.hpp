// Draws on the ground exactly where a monster's blow will land, filling as its time runs out.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/region/combat/reach.hpp"
#include "sim/region/land/land.hpp"

namespace present {

void draw_ground_warning(gfx::DrawList& list, const region::Land& land, const region::Warning& warning, gfx::vec3 hero);

}  // namespace present
