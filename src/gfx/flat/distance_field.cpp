#include "gfx/flat/distance_field.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/blend.hpp"

namespace gfx {
namespace {

float distance_squared(const Segment& segment, vec2 point) {
    constexpr float tiny = 1e-12f;
    const vec2 along = segment.to - segment.from;
    const vec2 offset = point - segment.from;
    const vec2 gap = offset - along * core::saturate(glm::dot(offset, along) / (glm::dot(along, along) + tiny));
    return glm::dot(gap, gap);
}

}  // namespace

void fill_field_row(std::span<const Segment> outline, vec2 first, float spread, std::span<std::uint8_t> row) {
    const auto column_from = [&](float x) {
        return static_cast<std::size_t>(std::clamp(std::ceil(x - first.x), 0.0f, static_cast<float>(row.size())));
    };
    std::vector<float> nearest_squared(row.size(), spread * spread);
    std::vector<int> crossings(row.size() + 1);  // How the winding changes on reaching each column.
    for (const Segment& segment : outline) {
        const vec2 low = glm::min(segment.from, segment.to) - spread;
        const vec2 high = glm::max(segment.from, segment.to) + spread;
        if (first.y <= low.y || first.y >= high.y) {
            continue;
        }
        for (std::size_t column = column_from(low.x), end = column_from(high.x); column < end; ++column) {
            const float squared = distance_squared(segment, first + vec2(column, 0));
            nearest_squared[column] = std::min(nearest_squared[column], squared);
        }
        if ((segment.from.y <= first.y) != (segment.to.y <= first.y)) {
            const vec2 along = segment.to - segment.from;
            const float x = segment.from.x + along.x * (first.y - segment.from.y) / along.y;
            crossings[column_from(x)] += along.y > 0 ? 1 : -1;
        }
    }
    int winding = 0;
    for (std::size_t column = 0; column < row.size(); ++column) {
        winding += crossings[column];
        const float depth = std::sqrt(nearest_squared[column]) / spread;
        row[column] = static_cast<std::uint8_t>(std::lround(127.5f + 127.5f * (winding != 0 ? depth : -depth)));
    }
}

}  // namespace gfx
