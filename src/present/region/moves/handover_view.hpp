// Draws what changes hands in a Handover, and the sparkle round it. Metres.
#pragma once

#include "engine/anim/body.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/region/moves/handovers.hpp"

namespace present {

/// `model` is null for a new move. Hoppy's body is as it is drawn. The list's camera must be set.
void draw_handover(gfx::DrawList& list, const RegionFrame& frame, const Handover& handover, const gfx::Mesh& model,
                   const anim::BodyState& hero);

}  // namespace present
