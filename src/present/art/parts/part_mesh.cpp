#include "present/art/parts/part_mesh.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/blend.hpp"
#include "present/art/icons.hpp"
#include "present/art/parts/painted_picture.hpp"

namespace art {
namespace {

std::vector<vec2> flat_points(const parts::Part& part) {
    return {part.points.begin(), part.points.end()};
}

/// A record may list it either way round.
gfx::Outline part_outline(const parts::Part& part) {
    gfx::Outline outline = flat_points(part);
    float twice_area = 0;
    vec2 last = outline.back();
    for (const vec2 point : outline) {
        twice_area += last.x * point.y - point.x * last.y;
        last = point;
    }
    if (twice_area < 0) {
        std::ranges::reverse(outline);
    }
    return outline;
}

gfx::Shape part_tube(const parts::Part& part) {
    std::vector<gfx::Joint> path;
    path.reserve(part.points.size());
    for (const vec3 point : part.points) {
        path.push_back({point, part.width / 2});
    }
    return gfx::tube(path, part.sides);
}

gfx::Shape part_line(const parts::Part& part) {
    gfx::Shape shape;
    for (std::size_t joint = 1; joint < part.points.size(); ++joint) {
        if (vec2(part.points[joint - 1]) == vec2(part.points[joint])) {
            continue;
        }
        std::vector<vec3> corners;
        for (const vec2 corner : stroke(part.points[joint - 1], part.points[joint], part.width)) {
            corners.emplace_back(corner, 0);
        }
        gfx::add_face(shape, corners);
    }
    return shape;
}

/// In a strip between each two of its colours.
gfx::Shape part_panel(const parts::Part& part) {
    const int strips = std::max(static_cast<int>(part.colors.size()) - 1, 1);
    const vec2 way = part.along == parts::Along::x ? vec2(1, 0) : vec2(0, 1);
    const vec2 cell = vec2(part.size) * (1.0f - way * gfx::share(strips - 1, strips));
    gfx::Shape shape;
    for (int strip = 0; strip < strips; ++strip) {
        const vec2 low = static_cast<float>(strip) * way * cell - vec2(part.size) / 2.0f;
        const vec2 high = low + cell;
        gfx::add_face(shape, {{low, 0}, {high.x, low.y, 0}, {high, 0}, {low.x, high.y, 0}});
    }
    return shape;
}

gfx::Shape part_shape(const parts::Part& part) {
    using enum parts::Shape;
    const vec3 size = part.size;
    switch (part.shape) {
        case box: return gfx::box(size, std::min(part.bevel, 0.49f * std::min({size.x, size.y, size.z})));
        case sphere: return gfx::ellipsoid(size / 2.0f, part.sides);
        case cylinder: return gfx::cylinder(size.x / 2, size.y, part.sides);
        case cone: return gfx::cone(size.x / 2, size.y, part.sides);
        case torus: return gfx::torus(size.x / 2, size.y, part.sides);
        case lathe: return gfx::lathe(flat_points(part), part.sides);
        case tube: return part_tube(part);
        case plate: return gfx::plate(part_outline(part));
        case extrusion: return gfx::extrusion(part_outline(part), part.length);
        case line: return part_line(part);
        case panel: return part_panel(part);
        default: return {};
    }
}

/// Its `uv` is for now the share of the way across it, and along it.
gfx::MeshData band_mesh(const parts::Part& part) {
    const std::vector<vec2> shades = part.shades.empty() ? std::vector<vec2>{{0, 1}, {1, 1}} : part.shades;
    const auto rows = static_cast<std::uint32_t>(shades.size());
    const int last = static_cast<int>(part.points.size()) - 1;
    gfx::MeshData mesh;
    const auto add_edge = [&](int point, vec3 normal) {
        for (const vec2 shade : shades) {
            mesh.vertices.push_back({.position = {vec2(part.points[point]), -shade.x * part.length},
                                     .normal = normal,
                                     .color = gfx::dimmed(Color(1), shade.y),
                                     .uv = {gfx::share(point, last), shade.x}});
        }
    };
    vec3 last_normal(0);
    for (int point = 0; point < last; ++point) {
        const vec2 way = part.points[point + 1] - part.points[point];
        // A point listed twice makes a hard edge between two colours.
        const vec3 normal = way == vec2(0) ? vec3(0) : glm::normalize(vec3(-way.y, way.x, 0));
        if (normal != vec3(0)) {
            if (normal != last_normal) {
                add_edge(point, normal);
            }
            add_edge(point + 1, normal);
            const auto right = static_cast<std::uint32_t>(mesh.vertices.size()) - rows;
            for (std::uint32_t row = right; row + 1 < right + rows; ++row) {
                mesh.indices.insert(mesh.indices.end(),
                                    {row - rows, row, row + 1, row - rows, row + 1, row + 1 - rows});
            }
        }
        last_normal = normal;
    }
    return mesh;
}

gfx::MeshData shape_mesh(const parts::Part& part) {
    gfx::MeshData mesh;
    const gfx::Shape shape = part_shape(part);
    mesh.indices = shape.indices;
    const int last = std::max(static_cast<int>(part.points.size()) - 1, 1);
    for (const gfx::Shape::Point& point : shape.points) {
        const int ring = static_cast<int>(mesh.vertices.size()) / part.sides;
        mesh.vertices.push_back(
            {.position = point.position, .normal = point.normal, .color = Color(1), .uv = {gfx::share(ring, last), 0}});
    }
    return mesh;
}

gfx::MeshData lit_flat(const gfx::MeshData& smooth) {
    gfx::MeshData flat;
    for (std::size_t first = 0; first < smooth.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return smooth.vertices[smooth.indices[first + index]]; };
        const vec3 across =
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        for (std::size_t index = 0; index < 3 && across != vec3(0); ++index) {
            flat.indices.push_back(static_cast<std::uint32_t>(flat.vertices.size()));
            flat.vertices.emplace_back(corner(index)).normal = glm::normalize(across);
        }
    }
    return flat;
}

}  // namespace

gfx::Bounds bounds_of(const gfx::MeshData& mesh) {
    gfx::Bounds bounds{vec3(std::numeric_limits<float>::max()), vec3(std::numeric_limits<float>::lowest())};
    for (const gfx::Vertex& vertex : mesh.vertices) {
        bounds = {glm::min(bounds.low, vertex.position), glm::max(bounds.high, vertex.position)};
    }
    return bounds;
}

gfx::MeshData part_mesh(const parts::Part& part) {
    if (part.model) {
        return {};
    }
    const bool band = part.shape == parts::Shape::band;
    gfx::MeshData mesh = band ? band_mesh(part) : shape_mesh(part);
    const gfx::Bounds bounds = bounds_of(mesh);
    for (gfx::Vertex& vertex : mesh.vertices) {
        const vec3 within = (vertex.position - bounds.low) / glm::max(bounds.high - bounds.low, 1e-6f);
        const float share = part.along == parts::Along::points ? vertex.uv.x : within[static_cast<int>(part.along)];
        vertex.color *= color_along(part.colors, share);
        vertex.color.a = part.opacity;
        vertex.emission = part.glow;
        const vec2 on_picture = band ? vec2(vertex.uv.x, 1 - vertex.uv.y) : vec2(within.x, 1 - within.y);
        vertex.uv = glm::mix(vec2(part.crop), vec2(part.crop.z, part.crop.w), on_picture);
    }
    return part.faceted ? lit_flat(mesh) : mesh;
}

}  // namespace art
