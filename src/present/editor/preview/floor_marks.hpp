// What the preview rules on the floor and draws round items: beats, bars, the cursor, fights, the selection and faults.
// The list's camera must be set. Metres, in the frame of a StillTrack.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/editor/preview/still_track.hpp"

namespace present {

/// A line in the air that keeps about the same width in the picture, and is smooth at its sides.
void draw_preview_stroke(gfx::DrawList& list, gfx::vec3 from, gfx::vec3 to, float weight, gfx::Color color);
/// A disc with a character on it, which stands over `point` on a stalk.
void draw_preview_pin(gfx::DrawList& list, gfx::vec3 point, std::string_view character, gfx::Color color);

void draw_beat_lines(gfx::DrawList& list, const StillTrack& still);
void draw_cursor_line(gfx::DrawList& list, const StillTrack& still);
/// Tints the floor of the stretch that an item takes.
void draw_item_stretch(gfx::DrawList& list, const StillTrack& still, const runner::TrackItem& item, gfx::Color color);
/// Brackets at the corners of an item, and light on the floor beneath it.
void draw_item_brackets(gfx::DrawList& list, const StillTrack& still, const runner::TrackItem& item, gfx::Color color);

}  // namespace present
