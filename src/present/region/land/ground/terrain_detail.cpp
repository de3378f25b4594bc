#include "present/region/land/ground/terrain_detail.hpp"

#include <algorithm>

namespace present {
namespace {

constexpr float node_spacing = region::terrain_cell / 2;
constexpr int nodes_across_tile = 64;

/// How far off the drawn ground may be seen to miss the true one by this much. Near the eye it must stay under the
/// 5 cm at which shadows and warnings lie; beyond that it is a few pixels.
float distance_that_hides(float miss) {
    constexpr float never_seen = 0.04f;
    constexpr float near = 10;
    constexpr float metres_for_each = 125;
    return miss < never_seen ? 0 : near + metres_for_each * miss;
}

bool near_a_waterline(const region::Land& land, gfx::vec3 point) {
    return std::ranges::any_of(land.record().ponds, [&](const region::Pond& pond) {
        return region::beyond_shore(pond, {point.x, point.z}) < region::terrain_cell &&
               std::abs(point.y - land.water_level(pond)) < 0.4f;
    });
}

}  // namespace

TerrainDetail::TerrainDetail(const region::Land& land, float side) : nodes_(side / 2, node_spacing) {
    const int reach = nodes_.reach();
    nodes_.each([&](region::Point point) {
        if (point.x % 2 == 0 && point.y % 2 == 0) {
            nodes_[point].height = land.height_at(nodes_.place_of(point));
        }
    });
    // The rest lie halfway along a side of one of the terrain's triangles.
    nodes_.each([&](region::Point point) {
        const region::Point odd = from_corner(point) % 2;
        nodes_[point].height = (nodes_[point - odd].height + nodes_[point + odd].height) / 2;
    });

    // From fine to coarse: the middles of squares, then those of their sides.
    const auto measure_all = [&](region::Point first, int step) {
        for (int row = first.y - reach; row <= reach; row += 2 * step) {
            for (int column = first.x - reach; column <= reach; column += 2 * step) {
                measure(land, {column, row}, step);
            }
        }
    };
    measure_all({1, 1}, 1);
    for (int step = 2; step < nodes_across_tile; step *= 2) {
        measure_all({step, 0}, step);
        measure_all({0, step}, step);
        measure_all({step, step}, step);
    }
}

void TerrainDetail::measure(const region::Land& land, region::Point point, int step) {
    const region::Point odd = from_corner(point) / step % 2;
    const region::Point square = from_corner(point) / (2 * step);
    const bool middle = odd == region::Point(1);
    // To an end of the side that it halves. Diagonals alternate like the squares of a chessboard.
    const region::Point along = step * odd * region::Point(1, middle && (square.x + square.y) % 2 == 1 ? -1 : 1);

    const gfx::vec3 here = position_of(point);
    const gfx::vec3 normal = normal_at(point);
    const float above = (nodes_[point - along].height + nodes_[point + along].height) / 2 - here.y;
    // Ground that is drawn too low hides nothing, and on a gentle shore a little height moves the water's edge far.
    const float miss = std::max(above, -0.6f * above) * normal.y * (near_a_waterline(land, here) ? 3.0f : 1.0f);
    // Light is worked out at the corners, so a triangle must not span much of a curve.
    const gfx::vec3 blended = (normal_at(point - along) + normal_at(point + along)) / 2.0f;
    const float light_miss = step > 1 ? std::min(0.4f * glm::distance(normal, blended), 0.1f) : 0;

    float needed_within = distance_that_hides(std::max(miss, light_miss));
    region::Point to_finer = middle ? region::Point(step, 0) : region::Point(step / 2);
    for (int quarter = 0; quarter < 4 && step > 1; ++quarter, to_finer = {-to_finer.y, to_finer.x}) {
        const region::Point finer = point + to_finer;
        if (nodes_.holds(finer) && nodes_[finer].needed_within > 0) {
            needed_within =
                std::max(needed_within, nodes_[finer].needed_within + glm::distance(here, position_of(finer)));
        }
    }
    // Fog too is worked out at the corners.
    constexpr int widest_step = 8;
    nodes_[point].needed_within = std::max(needed_within, step < widest_step ? 0 : 3.0f * static_cast<float>(step));
}

std::vector<TerrainDetail::Triangle> TerrainDetail::triangles(glm::ivec2 tile, gfx::vec3 eye) const {
    const region::Point low = tile * nodes_across_tile - nodes_.reach();
    std::array<region::Point, 4> square{low, low + region::Point(0, nodes_across_tile), low + nodes_across_tile,
                                        low + region::Point(nodes_across_tile, 0)};
    std::ranges::rotate(square, square.begin() + (tile.x + tile.y) % 2);

    // Each has its right angle first.
    std::vector<Triangle> waiting;
    const auto push_farther_first = [&](const Triangle& one, const Triangle& other) {
        const auto distance_to = [&](const Triangle& triangle) {
            return glm::distance(nodes_.place_of(triangle[0] + triangle[1] + triangle[2]) / 3.0f, {eye.x, eye.z});
        };
        const bool swapped = distance_to(one) < distance_to(other);
        waiting.insert(waiting.end(), {swapped ? other : one, swapped ? one : other});
    };
    push_farther_first({square[1], square[2], square[0]}, {square[3], square[0], square[2]});

    std::vector<Triangle> chosen;
    while (!waiting.empty()) {
        const auto [apex, left, right] = waiting.back();
        waiting.pop_back();
        const region::Point middle = (left + right) / 2;
        const region::Point span = glm::abs(left - right);
        if (span.x + span.y > 2 && glm::distance(position_of(middle), eye) < nodes_[middle].needed_within) {
            push_farther_first({middle, apex, left}, {middle, right, apex});
        } else {
            chosen.push_back({apex, left, right});
        }
    }
    return chosen;
}

gfx::vec3 TerrainDetail::position_of(region::Point point) const {
    const gfx::vec2 place = nodes_.place_of(point);
    return {place.x, nodes_[point].height, place.y};
}

gfx::vec3 TerrainDetail::normal_at(region::Point point) const {
    const auto fall = [&](region::Point step) {
        return nodes_[nodes_.clamped(point - step)].height - nodes_[nodes_.clamped(point + step)].height;
    };
    return glm::normalize(gfx::vec3(fall({2, 0}), 2 * region::terrain_cell, fall({0, 2})));
}

float TerrainDetail::least_upness_at(region::Point point) const {
    const auto steeper_rise = [&](region::Point step) {
        const float here = nodes_[point].height;
        return std::max(std::abs(nodes_[nodes_.clamped(point - step)].height - here),
                        std::abs(nodes_[nodes_.clamped(point + step)].height - here));
    };
    return region::terrain_cell /
           glm::length(gfx::vec3(steeper_rise({2, 0}), region::terrain_cell, steeper_rise({0, 2})));
}

}  // namespace present
