// Painted triangles, and the builder that assembles them from shapes. Meshes live in ordinary memory and the renderer
// uploads each when it first draws it, so art and views need no graphics context.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "engine/gfx/model/shapes.hpp"
#include "engine/gfx/model/skin.hpp"
#include "engine/gfx/model/texture.hpp"

namespace gfx {

struct Vertex {
    vec3 position;
    vec3 normal;
    Color color;
    float emission;
    vec2 uv{0};      ///< Its place in the mesh's texture: 0 to 1 across and down, repeating beyond.
    float sway = 0;  ///< Metres by which the wind moves it, in a mesh with no skin or texture.
};

struct MeshData {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<Influence> skin;  ///< One for each vertex, or none if the mesh is rigid.
    /// Multiplies the vertices' colours, and glows where either it or they do. A skinned mesh cannot wear one.
    Texture texture;
};

using Mesh = std::shared_ptr<const MeshData>;

class MeshBuilder {
public:
    /// `place` may stretch and mirror.
    MeshBuilder& add(const Shape& shape, Paint paint, const Transform& place = {});
    /// Adds the shape and its reflection across the mesh's x = 0.
    MeshBuilder& add_pair(const Shape& shape, Paint paint, const Transform& place = {});
    MeshBuilder& add(const Mesh& part, const Transform& place = {});

    /// The whole mesh wears this one texture, so plain parts are cheaper in a mesh of their own.
    MeshBuilder& wear(Texture texture);
    /// Adds an upright rectangle that faces +Z and shows the texture from `uv_from`, at its top left, to `uv_to`.
    MeshBuilder& add_panel(vec2 size, Paint paint, const Transform& place = {}, vec2 uv_from = vec2(0),
                           vec2 uv_to = vec2(1));
    /// Projects the texture onto the shape that was added last. In the mesh's space, its top left corner is at
    /// `corner` and its edges, which must be square to each other, are `across` and `down`.
    MeshBuilder& project(vec3 corner, vec3 across, vec3 down);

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
