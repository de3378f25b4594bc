// The colours and text styles that every screen shares. Sizes are in grid units, which are pixels at 720p.
#pragma once

#include "engine/gfx/flat/text.hpp"

namespace ui {

using gfx::Align;
using gfx::Color;
using gfx::vec2;

inline constexpr Color white = gfx::rgb(0xf7f5ff);
inline constexpr Color muted = gfx::rgb(0xaeb2e6);
inline constexpr Color night = gfx::rgb(0x0a0a22);
inline constexpr Color sheet_fill = gfx::rgb(0x0e0f30);  ///< Behind a page of text.
inline constexpr Color panel_fill = gfx::faded(sheet_fill, 0.9f);
inline constexpr Color well = gfx::rgb(0x242760);
inline constexpr Color accent = gfx::rgb(0xff9440);
inline constexpr Color good = gfx::rgb(0x6cf0a0);
inline constexpr Color danger = gfx::rgb(0xff5468);

/// Nothing that must be read is set smaller.
inline constexpr float small_text = 18;
/// Between a panel and the edge of the screen.
inline constexpr float margin = 20;

/// Holds the three faces below.
gfx::GlyphAtlas make_glyph_atlas();

/// For titles.
constexpr gfx::TextStyle display(float size, Color color = white, Align align = Align::left) {
    return {.face = 0, .size = size, .color = color, .align = align, .tracking = 0.02f};
}

constexpr gfx::TextStyle body(float size, Color color = white, Align align = Align::left) {
    return {.face = 1, .size = size, .color = color, .align = align};
}

/// For code and numbers.
constexpr gfx::TextStyle mono(float size, Color color = white, Align align = Align::left) {
    return {.face = 2, .size = size, .color = color, .align = align};
}

/// For text that has no panel behind it.
constexpr gfx::TextStyle outlined(gfx::TextStyle style) {
    style.outline = gfx::faded(night, style.color.w);
    return style;
}

}  // namespace ui
