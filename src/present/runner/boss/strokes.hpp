// The flat shapes of light that a fight is drawn with. Each faces the camera, which must be set already. Metres.
#pragma once

#include "engine/gfx/draw_list.hpp"

namespace present {

/// Three numbers in 0..1 that are evenly spread over any run of pieces.
gfx::vec3 lot_of_piece(int piece);

/// A wedge of light with a pale core, `half_width` wide at `base` and sharp at `point`.
void draw_wedge(gfx::DrawList& list, gfx::vec3 point, gfx::vec3 base, float half_width, gfx::Color color);
/// A ribbon through `path`, which is asked about shares from 0 to 1.
void draw_ribbon(gfx::DrawList& list, const std::function<gfx::vec3(float)>& path, float half_width, gfx::Color color);
/// Part of a ring in the XY plane of `place`, between two `radii` and two `angles`. A whole one has `sides`.
void draw_ring_arc(gfx::FlatList& flats, const gfx::Transform& place, gfx::vec2 radii, gfx::vec2 angles,
                   gfx::Color color, int sides);
/// A word or number that springs up and shrinks away as `spent` goes from 0 to 1.
void draw_springing_text(gfx::DrawList& list, std::string_view text, const gfx::Transform& place, float size,
                         gfx::Color color, float spent);

/// `share` of the way along a throw that rises `height` above the straight line.
gfx::vec3 along_throw(gfx::vec3 from, gfx::vec3 to, float height, float share);

}  // namespace present
