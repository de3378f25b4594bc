#include "region/land/collision.hpp"

#include <glm/common.hpp>

#include "region/ground_plan.hpp"
#include "region/land/solids.hpp"

namespace region {
namespace {

/// Metres that a solid goes into the ground, so that a slope leaves no gap under it.
constexpr float footing_depth = 3;
constexpr int sides_of_round_solid = 12;
/// Metres above and below the water: more than any leap from a bank.
constexpr float barrier_height = 20;

/// Anticlockwise from above.
std::vector<vec2> outline_of(const PlacedSolid& solid) {
    const vec2 half = solid.half;
    if (!solid.round) {
        return {solid.place_of(-half), solid.place_of({-half.x, half.y}), solid.place_of(half),
                solid.place_of({half.x, -half.y})};
    }
    std::vector<vec2> outline;
    for (int side = 0; side < sides_of_round_solid; ++side) {
        const float yaw = 2 * std::numbers::pi_v<float> * static_cast<float>(side) / sides_of_round_solid;
        outline.push_back(solid.place_of(heading(yaw) * half.x));
    }
    return outline;
}

/// Bars the line along which a triangle of a pond's bed sinks below `floor`, if it does.
void bar_contour(physics::Geometry& geometry, const physics::Triangle& triangle, float floor) {
    std::vector<vec2> crossings;
    for (std::size_t side = 0; side < triangle.size(); ++side) {
        const vec3 from = triangle[side];
        const vec3 to = triangle[(side + 1) % triangle.size()];
        if ((from.y < floor) != (to.y < floor)) {
            crossings.push_back(plan_of(glm::mix(from, to, (floor - from.y) / (to.y - from.y))));
        }
    }
    if (!crossings.empty()) {
        geometry.add_barrier(crossings[0], crossings[1], floor - 1, floor + barrier_height);
    }
}

std::array<physics::Triangle, 2> triangles_of_square(const Lattice<float>& heights, Point low) {
    const auto corner = [&](int x, int z) {
        const vec2 place = heights.place_of(low + Point(x, z));
        return vec3(place.x, heights[low + Point(x, z)], place.y);
    };
    return {{{corner(0, 0), corner(0, 1), corner(1, 1)}, {corner(0, 0), corner(1, 1), corner(1, 0)}}};
}

void bar_deep_water(physics::Geometry& geometry, const Terrain& terrain, const Pond& pond) {
    const Lattice<float>& heights = terrain.heights();
    const float floor = terrain.water_level(pond) - wading_depth;
    heights.each_near(pond.at, std::max(pond.radii.x, pond.radii.y), [&](Point low) {
        if (heights.holds(low + 1) && beyond_shore(pond, heights.place_of(low) + terrain_cell / 2) < terrain_cell / 2) {
            for (const physics::Triangle& triangle : triangles_of_square(heights, low)) {
                bar_contour(geometry, triangle, floor);
            }
        }
    });
}

}  // namespace

physics::Geometry collision_of(const RegionDef& record, const Terrain& terrain, std::span<const Prop> props) {
    physics::Geometry geometry;
    const Lattice<float>& heights = terrain.heights();
    heights.each([&](Point low) {
        if (heights.holds(low + 1)) {
            geometry.add_mesh(triangles_of_square(heights, low));
        }
    });
    for (const Pond& pond : record.ponds) {
        bar_deep_water(geometry, terrain, pond);
    }
    for (const Prop& prop : props) {
        const float ground = terrain.height_at(prop.at);
        for (const Solid& solid : solids_of(prop.kind)) {
            const PlacedSolid placed(prop, solid);
            geometry.add_column(outline_of(placed), ground - footing_depth, ground + placed.height);
        }
    }
    return geometry;
}

}  // namespace region
