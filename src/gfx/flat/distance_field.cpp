#include "gfx/flat/distance_field.hpp"

#include <algorithm>
#include <cmath>

#include "core/blend.hpp"

namespace gfx {

std::uint8_t field_value(std::span<const Segment> outline, vec2 point, float spread) {
    constexpr float tiny = 1e-12f;
    float nearest_squared = spread * spread;
    int winding = 0;
    for (const Segment& segment : outline) {
        const vec2 along = segment.to - segment.from;
        const vec2 offset = point - segment.from;
        const vec2 gap = offset - along * core::saturate(glm::dot(offset, along) / (glm::dot(along, along) + tiny));
        nearest_squared = std::min(nearest_squared, glm::dot(gap, gap));

        const bool straddles = (segment.from.y <= point.y) != (segment.to.y <= point.y);
        if (straddles && along.x * offset.y / along.y > offset.x) {
            winding += along.y > 0 ? 1 : -1;
        }
    }
    const float depth = std::sqrt(nearest_squared) / spread;
    return static_cast<std::uint8_t>(std::lround(127.5f + 127.5f * (winding != 0 ? depth : -depth)));
}

}  // namespace gfx
