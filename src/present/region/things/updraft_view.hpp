// Rising air, drawn as streamers that wind up a column with flecks among them. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/region/scripts/thing.hpp"

namespace present {

/// It fills the thing's radius and height. `strength` is 0..1.
void draw_updraft(gfx::DrawList& list, const region::Thing& thing, float strength, float clock);

}  // namespace present
