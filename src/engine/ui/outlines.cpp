#include "engine/ui/outlines.hpp"

#include <algorithm>
#include <array>

namespace ui {

gfx::Outline rounded(Rect rect, float radius) {
    constexpr int arc_steps = 4;
    constexpr float shortest_side = 0.1f;
    const float rounding = std::min(radius, std::min(rect.width, rect.height) / 2 - shortest_side);
    const Rect core = rect.grown(-rounding);
    const std::array centres{core.at(1, 1), core.at(0, 1), core.at(0, 0), core.at(1, 0)};
    gfx::Outline path;
    for (int corner = 0; corner < 4 && rounding > 0; ++corner) {
        for (int step = 0; step <= arc_steps; ++step) {
            const float angle = gfx::turn * gfx::share(corner * arc_steps + step, 4 * arc_steps);
            path.push_back(centres[corner] + rounding * gfx::around(angle));
        }
    }
    return path;
}

std::span<const std::uint32_t> rounded_filling() {
    // clang-format off
    static constexpr auto corners = std::to_array<std::uint32_t>({
        0, 1, 2,     2, 3, 4,     0, 2, 4,     // The arcs, of five points each: bottom right,
        5, 6, 7,     7, 8, 9,     5, 7, 9,     // bottom left,
        10, 11, 12,  12, 13, 14,  10, 12, 14,  // top left
        15, 16, 17,  17, 18, 19,  15, 17, 19,  // and top right.
        19, 0, 4,    19, 4, 15,                // The right end,
        9, 10, 14,   9, 14, 5,                 // the left
        4, 5, 14,    4, 14, 15});              // and all between.
    // clang-format on
    return corners;
}

vec2 mitre(const gfx::Outline& path, std::size_t corner) {
    const auto edge_normal = [&](std::size_t from) {
        const vec2 along = glm::normalize(path[(from + 1) % path.size()] - path[from % path.size()]);
        return vec2(along.y, -along.x);
    };
    const vec2 between = (edge_normal(corner + path.size() - 1) + edge_normal(corner)) / 2.0f;
    constexpr float sharpest = 0.25f;
    return between / std::max(glm::dot(between, between), sharpest);
}

}  // namespace ui
