// Unlit, blended triangles drawn in the order given: the whole interface, and the world's shadows, glows and labels.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/gfx/model/texture.hpp"

namespace gfx {

enum class Brush : std::uint8_t {
    shape,    ///< Solid where `uv` is zero, fading to nothing where its length reaches 1.
    glyph,    ///< `uv` is a place in the glyph atlas, or in the batch's own distance field.
    picture,  ///< `uv` is a place in the batch's texture, whose colours are premultiplied.
};

/// Premultiplied colour, so that one blend function both covers and adds.
struct Ink {
    vec4 value;
};

constexpr Ink covering(Color color) {
    return {{color.x * color.w, color.y * color.w, color.z * color.w, color.w}};
}

constexpr Ink shining(Color color) {
    return {{color.x * color.w, color.y * color.w, color.z * color.w, 0}};
}

struct FlatVertex {
    vec3 position;
    Ink ink;
    vec2 uv{0};
    float weight = 0;  ///< How far a glyph's edge is pushed out, in distance-field units.
};

class FlatList {
public:
    /// Vertices that share a brush and a texture, and so a draw call.
    struct Batch {
        Brush brush;
        int first;
        int count;
        Texture texture;
    };

    void triangle(const std::array<FlatVertex, 3>& corners, Brush brush = Brush::shape);
    void quad(const std::array<FlatVertex, 4>& corners, Brush brush = Brush::shape);
    void quad(const std::array<FlatVertex, 4>& corners, Brush brush, const Texture& texture);

    /// A solid parallelogram. `right` and `up` reach from its centre to its edges.
    void patch(vec3 centre, vec3 right, vec3 up, Ink ink);
    /// An ellipse that fades from its centre, measured like `patch`.
    void blob(vec3 centre, vec3 right, vec3 up, Ink ink);

    const std::vector<FlatVertex>& vertices() const { return vertices_; }
    const std::vector<Batch>& batches() const { return batches_; }

private:
    std::vector<FlatVertex> vertices_;
    std::vector<Batch> batches_;
};

}  // namespace gfx
