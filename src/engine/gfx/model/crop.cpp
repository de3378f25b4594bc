#include "engine/gfx/model/crop.hpp"

#include <algorithm>
#include <glm/matrix.hpp>
#include <utility>

namespace gfx {
namespace {

constexpr int cone_sides = 4;

/// All that an eye sees through one opening.
class Cone {
public:
    Cone(vec3 eye, const Opening& opening) : eye_(eye) {
        const vec3 ahead = (opening[0] + opening[2]) / 2.0f - eye;
        glm::mat4x3 normals;
        for (int side = 0; side < cone_sides; ++side) {
            const vec3 normal = glm::cross(opening[side] - eye, opening[(side + 1) % cone_sides] - eye);
            normals[side] = glm::dot(normal, ahead) < 0 ? -normal : normal;
        }
        inward_ = glm::transpose(normals);
    }

    /// One for each side, positive inside it and in proportion to the distance from it.
    vec4 depths(vec3 point) const {
        const vec3 way = point - eye_;
        return inward_[0] * way.x + inward_[1] * way.y + inward_[2] * way.z;
    }

    /// A bit for each side that the point is outside of.
    std::uint8_t outside(vec3 point) const {
        const glm::ivec4 beyond(glm::lessThan(depths(point), vec4(0)));
        return static_cast<std::uint8_t>(beyond.x + 2 * beyond.y + 4 * beyond.z + 8 * beyond.w);
    }

private:
    vec3 eye_;
    glm::mat3x4 inward_{0};  ///< The sides' normals: all their x, then y, then z.
};

Vertex between(const Vertex& from, const Vertex& to, float share) {
    return {glm::mix(from.position, to.position, share),
            glm::mix(from.normal, to.normal, share),
            glm::mix(from.color, to.color, share),
            glm::mix(from.emission, to.emission, share),
            glm::mix(from.uv, to.uv, share),
            glm::mix(from.sway, to.sway, share)};
}

/// What is left of a convex polygon inside one side of the cone.
std::vector<Vertex> trimmed(const std::vector<Vertex>& polygon, const Cone& cone, int side) {
    std::vector<Vertex> kept;
    kept.reserve(polygon.size() + 1);
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Vertex& from = polygon[corner];
        const Vertex& to = polygon[(corner + 1) % polygon.size()];
        const float from_depth = cone.depths(from.position)[side];
        const float to_depth = cone.depths(to.position)[side];
        // Always measured from the inner end, so that two triangles cut their shared edge alike and leave no crack.
        if (from_depth >= 0) {
            kept.push_back(from);
            if (to_depth < 0) {
                kept.push_back(between(from, to, from_depth / (from_depth - to_depth)));
            }
        } else if (to_depth >= 0) {
            kept.push_back(between(to, from, to_depth / (to_depth - from_depth)));
        }
    }
    return kept;
}

void add_polygon(MeshData& mesh, const std::vector<Vertex>& polygon) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), polygon.begin(), polygon.end());
    for (std::uint32_t corner = 2; corner < polygon.size(); ++corner) {
        mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    }
}

void add_what_is_inside(MeshData& pieces, const MeshData& whole, const Cone& cone) {
    std::vector<std::uint8_t> outside(whole.vertices.size());
    std::ranges::transform(whole.vertices, outside.begin(),
                           [&](const Vertex& vertex) { return cone.outside(vertex.position); });
    for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
        const auto [a, b, c] = std::array{whole.indices[first], whole.indices[first + 1], whole.indices[first + 2]};
        if ((outside[a] & outside[b] & outside[c]) != 0) {
            continue;
        }
        const unsigned crossed = outside[a] | outside[b] | outside[c];
        std::vector<Vertex> polygon{whole.vertices[a], whole.vertices[b], whole.vertices[c]};
        for (int side = 0; side < cone_sides; ++side) {
            if ((crossed >> static_cast<unsigned>(side) & 1U) != 0) {
                polygon = trimmed(polygon, cone, side);
            }
        }
        add_polygon(pieces, polygon);
    }
}

}  // namespace

Mesh cropped(const Mesh& mesh, const Transform& place, vec3 eye, std::span<const Opening> openings) {
    const Transform into_mesh{glm::inverse(place.matrix)};
    MeshData pieces{.texture = mesh->texture};
    for (Opening opening : openings) {
        for (vec3& corner : opening) {
            corner = into_mesh * corner;
        }
        add_what_is_inside(pieces, *mesh, Cone(into_mesh * eye, opening));
    }
    return std::make_shared<const MeshData>(std::move(pieces));
}

}  // namespace gfx
