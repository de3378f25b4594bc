// A static collision world, and the only code that speaks to Bullet. It answers rays, sweeps and overlaps, and nothing
// in it moves. Queries share Bullet's scratch space, so they must come from one thread at a time. Metres, with +Y up.
#pragma once

#include <memory>
#include <optional>

#include "engine/physics/geometry.hpp"

namespace physics {

struct Hit {
    vec3 point{};
    vec3 normal{};    ///< Of unit length, against the motion.
    float share = 0;  ///< How much of the motion came before the hit, 0..1.
};

/// Upright. `height` includes both round ends, and is taken as at least two radii.
struct Capsule {
    vec3 bottom{};
    float height = 0;
    float radius = 0;
    bool barred = false;  ///< Barriers stop it too.
};

class World {
public:
    /// Copies the triangles.
    explicit World(const Geometry& geometry);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// The first surface on the way, met from either side. Barriers do not count.
    std::optional<Hit> cast_ray(vec3 from, vec3 to) const;
    /// The first surface that the capsule moves into. One that it already overlaps may be missed.
    std::optional<Hit> sweep(const Capsule& capsule, vec3 motion) const;
    /// The shortest move that undoes the capsule's deepest overlap, if it has one.
    std::optional<vec3> way_out(const Capsule& capsule) const;
    /// A short move that takes a capsule whose middle is inside a solid, or under the ground, wholly out of it.
    /// `way_out` cannot see this, since it meets only surfaces.
    std::optional<vec3> way_to_surface(const Capsule& capsule) const;

private:
    /// A ray's first hit, whose normal is that of the triangle's outside if `outer_normal`.
    std::optional<Hit> trace(vec3 from, vec3 to, bool outer_normal) const;

    struct Bullet;

    std::unique_ptr<Bullet> bullet_;
};

}  // namespace physics
