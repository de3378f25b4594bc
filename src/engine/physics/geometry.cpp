#include "engine/physics/geometry.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace physics {
namespace {

vec3 at_height(vec2 place, float height) {
    return {place.x, height, place.y};
}

}  // namespace

void Geometry::add_mesh(std::span<const Triangle> triangles) {
    for (const Triangle& triangle : triangles) {
        // A triangle with no area, as at the thin end of a ramp, has no normal to report.
        if (glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) != vec3(0)) {
            triangles_.push_back(triangle);
        }
    }
}

void Geometry::add_box(vec3 low, vec3 high) {
    add_prism({{low.x, low.z}, {high.x, high.z}}, low.y, high.y, high.y);
}

void Geometry::add_ramp(Area area, float height_at_low_z, float height_at_high_z) {
    add_prism(area, 0, height_at_low_z, height_at_high_z);
}

void Geometry::add_heightfield(Area area, float cell, const std::function<float(vec2)>& height) {
    const glm::ivec2 cells(glm::ceil((area.high - area.low) / cell));
    const auto corner = [&](int column, int row) {
        const vec2 place = glm::mix(area.low, area.high, vec2(column, row) / vec2(cells));
        return vec3(place.x, height(place), place.y);
    };
    for (int row = 0; row < cells.y; ++row) {
        for (int column = 0; column < cells.x; ++column) {
            add_quad(corner(column, row), corner(column, row + 1), corner(column + 1, row + 1),
                     corner(column + 1, row));
        }
    }
}

void Geometry::add_column(std::span<const vec2> outline, float base, float top) {
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const vec2 from = outline[side];
        const vec2 to = outline[(side + 1) % outline.size()];
        add_quad(at_height(from, top), at_height(from, base), at_height(to, base), at_height(to, top));
        if (side > 0 && side + 1 < outline.size()) {
            add_mesh(std::array{Triangle{at_height(outline[0], top), at_height(from, top), at_height(to, top)},
                                Triangle{at_height(outline[0], base), at_height(to, base), at_height(from, base)}});
        }
    }
}

void Geometry::add_barrier(vec2 from, vec2 to, float base, float top) {
    if (from != to) {
        barriers_.push_back({at_height(from, top), at_height(from, base), at_height(to, base)});
        barriers_.push_back({at_height(from, top), at_height(to, base), at_height(to, top)});
    }
}

void Geometry::add_prism(Area area, float base, float top_at_low_z, float top_at_high_z) {
    const std::array<vec3, 4> top{{{area.low.x, top_at_low_z, area.low.y},
                                   {area.low.x, top_at_high_z, area.high.y},
                                   {area.high.x, top_at_high_z, area.high.y},
                                   {area.high.x, top_at_low_z, area.low.y}}};
    const auto under = [base](vec3 corner) { return vec3(corner.x, base, corner.z); };
    add_quad(top[0], top[1], top[2], top[3]);
    add_quad(under(top[3]), under(top[2]), under(top[1]), under(top[0]));
    for (std::size_t side = 0; side < top.size(); ++side) {
        const vec3 from = top[side];
        const vec3 to = top[(side + 1) % top.size()];
        add_quad(from, under(from), under(to), to);
    }
}

void Geometry::add_quad(vec3 a, vec3 b, vec3 c, vec3 d) {
    add_mesh(std::array{Triangle{a, b, c}, Triangle{a, c, d}});
}

}  // namespace physics
