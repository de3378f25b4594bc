#include "engine/gfx/flat/distance_field.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/blend.hpp"

namespace gfx {
namespace {

float distance_squared(const Segment& segment, vec2 point) {
    constexpr float tiny = 1e-12f;
    const vec2 along = segment.to - segment.from;
    const vec2 offset = point - segment.from;
    const vec2 gap = offset - along * core::saturate(glm::dot(offset, along) / (glm::dot(along, along) + tiny));
    return glm::dot(gap, gap);
}

/// Marching squares: adds the outline's way through the square between four neighbouring pixels.
void trace_square(const std::array<vec2, 4>& corners, const std::array<float, 4>& depths,
                  std::vector<Segment>& outline) {
    const auto inside = [&](int corner) { return depths[corner % 4] > 0; };
    const auto crossing = [&](int side) {
        const int from = side % 4;
        const int to = (side + 1) % 4;
        return corners[from] + (corners[to] - corners[from]) * (depths[from] / (depths[from] - depths[to]));
    };
    for (int leaving = 0; leaving < 4; ++leaving) {
        if (inside(leaving) && !inside(leaving + 1)) {
            int entering = leaving + 1;
            while (!inside(entering + 1)) {
                ++entering;
            }
            outline.push_back({crossing(leaving), crossing(entering)});
        }
    }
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

std::vector<std::uint8_t> field_of_coverage(std::span<const std::uint8_t> coverage, glm::ivec2 size, float spread) {
    // Beyond the picture is empty, which closes the outline of a shape that its edge cuts.
    const auto depth = [&](int x, int y) {
        const bool within = x >= 0 && y >= 0 && x < size.x && y < size.y;
        return (within ? static_cast<float>(coverage[y * size.x + x]) : 0.0f) - 127.5f;
    };
    std::vector<Segment> outline;
    std::vector<std::size_t> row_starts;  // Of the segments between each row of pixels and the one above.
    for (int y = 0; y <= size.y; ++y) {
        row_starts.push_back(outline.size());
        for (int x = 0; x <= size.x; ++x) {
            trace_square({vec2(x - 1, y - 1), vec2(x, y - 1), vec2(x, y), vec2(x - 1, y)},
                         {depth(x - 1, y - 1), depth(x, y - 1), depth(x, y), depth(x - 1, y)}, outline);
        }
    }
    row_starts.push_back(outline.size());

    std::vector<std::uint8_t> field(coverage.size());
    const int reach = static_cast<int>(spread) + 2;
    for (int y = 0; y < size.y; ++y) {
        const std::size_t first = row_starts[std::max(y - reach, 0)];
        const std::size_t end = row_starts[std::min(y + reach, size.y) + 1];
        fill_field_row(std::span(outline).subspan(first, end - first), vec2(0, y), spread,
                       std::span(field).subspan(static_cast<std::size_t>(y) * size.x, size.x));
    }
    return field;
}

}  // namespace gfx
