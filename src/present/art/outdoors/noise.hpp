// Hash and value noise for outdoor art. The same place always gives the same value, from 0 to 1.
#pragma once

#include <cstdint>

#include "engine/gfx/space.hpp"

namespace art {

/// Unrelated from one pair of numbers to the next.
inline float speckle(int first, int second = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(first) * 0x9e3779b1U;
    bits ^= (static_cast<std::uint32_t>(second) + 0x632be5abU) * 0x85ebca77U;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 8U) / (1U << 24U);
}

/// The same, from -1 to 1.
inline float wobble(int first, int second = 0) {
    return 2 * speckle(first, second) - 1;
}

/// Smooth, in blotches about one unit across.
inline float blotches(gfx::vec2 place) {
    const glm::ivec2 cell(glm::floor(place));
    const gfx::vec2 within = glm::smoothstep(0.0f, 1.0f, place - gfx::vec2(cell));
    const auto along = [&](int row) { return glm::mix(speckle(cell.x, row), speckle(cell.x + 1, row), within.x); };
    return glm::mix(along(cell.y), along(cell.y + 1), within.y);
}

}  // namespace art
