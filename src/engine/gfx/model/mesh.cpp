#include "engine/gfx/model/mesh.hpp"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>
#include <span>

namespace gfx {

MeshBuilder& MeshBuilder::add(const Shape& shape, Paint paint, const Transform& place) {
    MeshData part{.indices = shape.indices};
    for (const Shape::Point& point : shape.points) {
        part.vertices.push_back({point.position, point.normal, paint.color, paint.emission});
    }
    append(part, place);
    return *this;
}

MeshBuilder& MeshBuilder::add_pair(const Shape& shape, Paint paint, const Transform& place) {
    const Transform mirror = Transform{}.scaled({-1, 1, 1});
    return add(shape, paint, place).add(shape, paint, {mirror.matrix * place.matrix});
}

MeshBuilder& MeshBuilder::add(const Mesh& part, const Transform& place) {
    append(*part, place);
    return *this;
}

MeshBuilder& MeshBuilder::wear(Texture texture) {
    data_.texture = std::move(texture);
    return *this;
}

MeshBuilder& MeshBuilder::add_panel(vec2 size, Paint paint, const Transform& place, vec2 uv_from, vec2 uv_to) {
    MeshData part{.indices = {0, 1, 2, 0, 2, 3}};
    for (const vec2 corner : {vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(1, 0)}) {
        const vec3 position{(corner.x - 0.5f) * size.x, (0.5f - corner.y) * size.y, 0};
        part.vertices.push_back({position, {0, 0, 1}, paint.color, paint.emission, glm::mix(uv_from, uv_to, corner)});
    }
    append(part, place);
    return *this;
}

MeshBuilder& MeshBuilder::project(vec3 corner, vec3 across, vec3 down) {
    return touch_up([&](Vertex& vertex) {
        const auto along = [&](vec3 edge) { return glm::dot(vertex.position - corner, edge) / glm::dot(edge, edge); };
        vertex.uv = {along(across), along(down)};
    });
}

MeshBuilder& MeshBuilder::bind(Binding binding) {
    data_.skin.resize(data_.vertices.size());
    binding_ = std::move(binding);
    return *this;
}

MeshBuilder& MeshBuilder::touch_up(const std::function<void(Vertex&)>& painter) {
    std::ranges::for_each(std::span(data_.vertices).subspan(last_shape_), painter);
    return *this;
}

MeshBuilder& MeshBuilder::repaint(const std::function<void(Vertex&)>& painter) {
    std::ranges::for_each(data_.vertices, painter);
    return *this;
}

void MeshBuilder::append(const MeshData& part, const Transform& place) {
    const glm::mat3 linear(place.matrix);
    const glm::mat3 for_normals = glm::transpose(glm::inverse(linear));
    const auto first = static_cast<std::uint32_t>(data_.vertices.size());
    last_shape_ = first;
    for (Vertex vertex : part.vertices) {
        vertex.position = place * vertex.position;
        vertex.normal = glm::normalize(for_normals * vertex.normal);
        data_.vertices.push_back(vertex);
        if (binding_) {
            data_.skin.push_back(binding_->influence_at(vertex.position));
        }
    }
    // A mirror turns triangles inside out; listing their corners backwards turns them back. The triangles keep their
    // order, because meshes put first what hides the rest.
    const auto corners = glm::determinant(linear) < 0 ? std::array{2, 1, 0} : std::array{0, 1, 2};
    for (std::size_t triangle = 0; triangle < part.indices.size(); triangle += 3) {
        for (const int corner : corners) {
            data_.indices.push_back(first + part.indices[triangle + corner]);
        }
    }
}

}  // namespace gfx
