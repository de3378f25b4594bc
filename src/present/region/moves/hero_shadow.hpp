// What lies below Hoppy: a shadow on whatever is really there, but not on water, and in a glide a ring that shows where
// a landing would be. Metres.
#pragma once

#include "engine/anim/moves/move_animator.hpp"
#include "engine/gfx/draw_list.hpp"
#include "sim/region/land/land.hpp"

namespace present {

/// The list's camera must be set.
void draw_hero_shadow(gfx::DrawList& list, const region::Land& land, const anim::MoveAnimator& animator);

}  // namespace present
