// Flat pictures of a track's items, for the editor's timeline and palette and for the thumbnails of menus. Time runs to
// the right, and lane 0 is on top. Grid units.
#pragma once

#include <span>

#include "engine/ui/canvas.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace present {

/// What an item is mostly drawn in.
ui::Color item_color(const runner::Catalog& catalog, const runner::TrackItem& item, bool high_contrast = false);

/// Fills `rect`, which may be as narrow as 14 units. On a timeline, that is the item's own time and `lanes_of` it, or
/// all three lanes for a trail, which is drawn through the lanes that it takes. An emblem keeps its shape in any rect.
void draw_item_glyph(const ui::Canvas& canvas, const runner::Catalog& catalog, const runner::TrackItem& item,
                     ui::Rect rect, bool high_contrast = false);

/// Three lanes on a dark ground, with whatever lies between the two times.
void draw_track_strip(const ui::Canvas& canvas, const runner::Catalog& catalog,
                      std::span<const runner::TrackItem> items, runner::Pulses from, runner::Pulses until,
                      ui::Rect rect, bool high_contrast = false);

}  // namespace present
