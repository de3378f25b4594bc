// Turns a closed outline into a signed distance field, from which a shader draws a sharp edge at any size.
// stb_truetype's own routine ignores the cubic curves that OpenType fonts are made of.
#pragma once

#include <cstdint>
#include <span>

#include "gfx/space.hpp"

namespace gfx {

struct Segment {
    vec2 from;
    vec2 to;
};

/// Samples at `first` and at each whole step to its right: 128 on the outline, rising to 255 at `spread` inside it and
/// falling to 0 at `spread` outside.
void fill_field_row(std::span<const Segment> outline, vec2 first, float spread, std::span<std::uint8_t> row);

}  // namespace gfx
