// Painted triangles, and the builder that assembles them from shapes. Meshes live in ordinary memory and the renderer
// uploads each when it first draws it, so art and views need no graphics context.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "gfx/model/shapes.hpp"
#include "gfx/model/skin.hpp"

namespace gfx {

struct Paint {
    Color color;
    float emission = 0;  ///< 0 is lit by the scene; 1 shows its own colour whatever the light.
};

constexpr Paint glowing(Color color, float emission = 1) {
    return {color, emission};
}

struct Vertex {
    vec3 position;
    vec3 normal;
    Color color;
    float emission;
};

struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Influence> skin;  ///< One for each vertex, or none if the mesh is rigid.
};

using Mesh = std::shared_ptr<const MeshData>;

class MeshBuilder {
public:
    /// `place` may stretch and mirror.
    MeshBuilder& add(const Shape& shape, Paint paint, const Transform& place = {});
    /// Adds the shape and its reflection across the mesh's x = 0.
    MeshBuilder& add_pair(const Shape& shape, Paint paint, const Transform& place = {});
    MeshBuilder& add(const Mesh& part, const Transform& place = {});

    /// What is added from now on follows these bones. What came before the first call follows bone 0.
    MeshBuilder& bind(Binding binding);

    /// Visits the vertices of the shape that was added last, to paint markings on it or press it into form.
    MeshBuilder& touch_up(const std::function<void(Vertex&)>& painter);
    /// Visits every vertex so far, to bake light or a gradient into it.
    MeshBuilder& repaint(const std::function<void(Vertex&)>& painter);

    Mesh build() const { return std::make_shared<const MeshData>(data_); }

private:
    void append(const MeshData& part, const Transform& place);

    MeshData data_;
    std::optional<Binding> binding_;
    std::size_t last_shape_ = 0;  ///< The index of its first vertex.
};

}  // namespace gfx
