// What lies under a point of the track, be it the floor or a deck, and how to put light on it. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The height of the surface under or over a point on screen.
float surface_at(const Playhead& playhead, gfx::vec3 point);

/// Like `DrawList::pool`, but it lies on whatever surface is under `centre`, and follows its slope.
void pool_on_surface(gfx::DrawList& list, const Playhead& playhead, gfx::vec3 centre, gfx::vec2 radii, gfx::Ink ink);

/// Rises from 0 to 1 as something at `z` comes in from the horizon.
float in_from_horizon(const runner::Tuning& tuning, float z);

/// Falls from 1 to 0 after a catch, when what is on the track would hide the scene.
float left_after_catch(const Playhead& playhead);

}  // namespace present
