// Sets one line of UTF-8 on any plane, of the screen or of the world. Text is only ever text: nothing is markup.
// What the game's fonts lack is set in the system's, shaped and in its own direction (text_runs.hpp).
#pragma once

#include <string_view>

#include "engine/gfx/flat/flat_list.hpp"
#include "engine/gfx/flat/glyph_atlas.hpp"

namespace gfx {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    int face = 0;
    float size = 1;  ///< Of an em, in the plane's units.
    Color color{1};
    Align align = Align::left;
    float tracking = 0;  ///< Ems added between letters.
    Color outline{0};
    float revealed = 1;  ///< The share of the line's width that is drawn, from the end at which it is read.
};

bool needs_system_font(GlyphAtlas& atlas, std::string_view text, int face);

float text_width(GlyphAtlas& atlas, std::string_view text, const TextStyle& style);

/// Writes along the plane's +X with +Y up. Its origin is halfway up a capital letter.
void set_text(FlatList& list, GlyphAtlas& atlas, std::string_view text, const TextStyle& style, const Transform& plane);

}  // namespace gfx
