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

/// 128 on the outline, rising to 255 at `spread` inside it and falling to 0 at `spread` outside.
std::uint8_t field_value(std::span<const Segment> outline, vec2 point, float spread);

}  // namespace gfx
