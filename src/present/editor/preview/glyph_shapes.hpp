// The few shapes that the glyphs of items are made of. Each costs a handful of triangles when it is small, and is
// smooth-edged when it is large. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/world/answer.hpp"

namespace present {

/// A block with cut corners, lit from above.
void draw_glyph_tile(const ui::Canvas& canvas, ui::Rect rect, ui::Color color);
/// `size` is half its width, here and below.
void draw_glyph_chevron(const ui::Canvas& canvas, ui::vec2 centre, float size, Answer answer, ui::Color color);
void draw_glyph_diamond(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color color);
/// Corners in order round it. It is `top` at the first two and `bottom` at the others.
void draw_glyph_quad(const ui::Canvas& canvas, const std::array<ui::vec2, 4>& corners, ui::Color top, ui::Color bottom);
/// Slanted bands from top to bottom, cut off at the ends of `rect`.
void draw_glyph_stripes(const ui::Canvas& canvas, ui::Rect rect, ui::Color color);

/// The emblem of a set piece, by the model in its look.
void draw_set_piece_emblem(const ui::Canvas& canvas, ui::vec2 centre, float size, std::string_view model,
                           ui::Color color);
void draw_boss_emblem(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color color);

}  // namespace present
