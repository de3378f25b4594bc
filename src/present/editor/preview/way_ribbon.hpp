// The referee's way through, as a ribbon along the floor. It arches over a jump, is wide and barred through a roll, and
// is red with teeth round a press that has little room. Metres, in the frame of a StillTrack.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/editor/preview/still_track.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

/// It leaves out fights, where the boss deals what comes. The list's camera must be set.
void draw_way_ribbon(gfx::DrawList& list, const StillTrack& still, const referee::Judgement& judgement);

}  // namespace present
