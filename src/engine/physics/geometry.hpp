// Collision geometry, gathered as triangles for a World. Metres, with +Y up. Boxes and ramps are triangles too, because
// Bullet casts a ray exactly against a triangle and only roughly against a convex shape.
#pragma once

#include <array>
#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace physics {

using glm::vec2;
using glm::vec3;

/// Anticlockwise, seen from outside.
using Triangle = std::array<vec3, 3>;

/// A level rectangle. Each corner is (x, z).
struct Area {
    vec2 low{};
    vec2 high{};
};

class Geometry {
public:
    void add_mesh(std::span<const Triangle> triangles);
    void add_box(vec3 low, vec3 high);
    /// A solid standing on y = 0, whose top slopes along Z from one height to the other.
    void add_ramp(Area area, float height_at_low_z, float height_at_high_z);
    /// Samples `height` at (x, z) on a grid whose cells are no wider than `cell`.
    void add_heightfield(Area area, float cell, const std::function<float(vec2)>& height);
    /// An upright solid over a convex outline of (x, z), which runs anticlockwise seen from above.
    void add_column(std::span<const vec2> outline, float base, float top);
    /// An unseen wall between two places. It stops characters, and lets rays and cameras through.
    void add_barrier(vec2 from, vec2 to, float base, float top);

    std::span<const Triangle> triangles() const { return triangles_; }
    std::span<const Triangle> barriers() const { return barriers_; }

private:
    void add_prism(Area area, float base, float top_at_low_z, float top_at_high_z);
    void add_quad(vec3 a, vec3 b, vec3 c, vec3 d);

    std::vector<Triangle> triangles_;
    std::vector<Triangle> barriers_;
};

}  // namespace physics
