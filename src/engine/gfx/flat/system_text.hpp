// Text in the system's fonts: choosing them, shaping, ordering and painting. This is all that the game asks of them, so
// a port replaces system_text.cpp alone. No font is looked for until one of these is called. Private to gfx.
#pragma once

#include <vector>

#include "engine/gfx/flat/text_runs.hpp"
#include "engine/gfx/model/texture.hpp"

namespace gfx {

/// In ems from the left end of the baseline, with y down.
struct TextExtents {
    float advance = 0;
    vec2 ink_low{0};
    vec2 ink_high{0};
};

TextExtents measure_system_text(const TextRun& run);

/// In pixels.
struct TextSheet {
    glm::ivec2 size;
    vec2 origin;  ///< The left end of the baseline, from the top left corner.
    float pixels_per_em;
};

/// Premultiplied red, green, blue and alpha, in rows from the top. Letters are a `grey` from 0 to 1, and emoji keep
/// their colours.
std::vector<Texel> paint_system_text(const TextRun& run, const TextSheet& sheet, float grey);

}  // namespace gfx
