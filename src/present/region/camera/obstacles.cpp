#include "present/region/camera/obstacles.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"
#include "sim/region/land/collision.hpp"

namespace present {
namespace {

/// A climber would be among the bumps of a face, and so would trap the camera behind them.
bool beside_climbed_face(const region::Prop& prop, gfx::vec3 point) {
    constexpr float arms_length = 1.2f;
    return std::ranges::any_of(region::solids_of(prop), [&](const region::Solid& solid) {
        return solid.climb && region::PlacedSolid(prop, solid).distance_to(region::plan_of(point)) < arms_length;
    });
}

void add_overhangs(physics::Geometry& geometry, const PlacedProp& placed, const gfx::Mesh& mesh) {
    constexpr float head_height = 2;
    const auto corner = [&](std::size_t index) { return placed.place * mesh->vertices[mesh->indices[index]].position; };
    const auto overhangs = [&](gfx::vec3 point) {
        return point.y > placed.place.origin().y + head_height && !beside_climbed_face(placed.prop, point);
    };
    for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
        const physics::Triangle triangle{corner(first), corner(first + 1), corner(first + 2)};
        if (std::ranges::all_of(triangle, overhangs)) {
            geometry.add_mesh({&triangle, 1});
        }
    }
}

void add_overhangs(physics::Geometry& geometry, const PlacedProp& placed) {
    // The coarse model has no undersides, and the fine one adds only trimmings.
    if (const gfx::Mesh& mesh = placed.model->mesh(art::Detail::middling)) {
        add_overhangs(geometry, placed, mesh);
    }
    for (const art::ModelPiece& piece : placed.model->pieces(art::Detail::middling)) {
        if (piece.pivots.empty() && !piece.material.shine) {
            add_overhangs(geometry, placed, piece.mesh);
        }
    }
}

}  // namespace

bool stops_camera(const region::Prop& prop) {
    return std::ranges::any_of(region::solids_of(prop), [&](const region::Solid& solid) {
        const float narrowest = solid.round ? solid.half.x : std::min(solid.half.x, solid.half.y);
        return narrowest * prop.scale > 1 && (solid.height - solid.bottom) * prop.scale >= 3;
    });
}

physics::Geometry camera_obstacles(const region::Land& land, const PlacedProps& props) {
    std::vector<region::Prop> bulky;
    std::ranges::copy_if(land.props(), std::back_inserter(bulky), stops_camera);
    const region::Terrain terrain(land.record(), region::Trails(land.record()));
    physics::Geometry geometry;
    // Without the barriers, which no camera meets.
    geometry.add_mesh(region::collision_of(land.record(), terrain, bulky).triangles());
    for (const PlacedProp& placed : props.all()) {
        if (stops_camera(placed.prop)) {
            add_overhangs(geometry, placed);
        }
    }
    return geometry;
}

}  // namespace present
