// Turns a closed outline or a painted shape into a signed distance field, from which a shader draws a sharp edge at any
// size. stb_truetype's own routine ignores the cubic curves that OpenType fonts are made of.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/gfx/space.hpp"

namespace gfx {

struct Segment {
    vec2 from;
    vec2 to;
};

/// Samples at `first` and at each whole step to its right: 128 on the outline, rising to 255 at `spread` inside it and
/// falling to 0 at `spread` outside.
void fill_field_row(std::span<const Segment> outline, vec2 first, float spread, std::span<std::uint8_t> row);

/// The same for each pixel of a smooth-edged shape, whose outline runs where `coverage` is half of 255.
std::vector<std::uint8_t> field_of_coverage(std::span<const std::uint8_t> coverage, glm::ivec2 size, float spread);

}  // namespace gfx
