#include "sim/region/land/collision.hpp"

#include <glm/common.hpp>

#include "sim/region/ground_plan.hpp"
#include "sim/region/land/ground/relief.hpp"
#include "sim/region/land/solids.hpp"

namespace region {
namespace {

/// Metres that a solid goes into the ground, so that a slope leaves no gap under it.
constexpr float footing_depth = 3;
constexpr int sides_of_round_solid = 12;
/// Metres past the cliffs' foot. The face stops everyone first, unless a record leans a hill against it.
constexpr float cliff_barrier = 4;
/// Metres: more than any glide from a peak or an updraft.
constexpr float barrier_height = 160;

/// Anticlockwise from above.
std::vector<vec2> outline_of(const PlacedSolid& solid) {
    const vec2 half = solid.half;
    if (!solid.round) {
        return {solid.place_of(-half), solid.place_of({-half.x, half.y}), solid.place_of(half),
                solid.place_of({half.x, -half.y})};
    }
    std::vector<vec2> outline;
    for (int side = 0; side < sides_of_round_solid; ++side) {
        const float yaw = full_turn * static_cast<float>(side) / sides_of_round_solid;
        outline.push_back(solid.place_of(heading(yaw) * half.x));
    }
    return outline;
}

/// Bars the line across a triangle along which `excess`, a function of its corners, passes zero.
template <class Excess>
void bar_contour(physics::Geometry& geometry, const physics::Triangle& triangle, Excess excess) {
    const std::array<float, 3> excesses{excess(triangle[0]), excess(triangle[1]), excess(triangle[2])};
    std::vector<vec3> crossings;
    for (std::size_t from = 0; from < triangle.size(); ++from) {
        const std::size_t to = (from + 1) % triangle.size();
        if ((excesses[from] < 0) != (excesses[to] < 0)) {
            crossings.push_back(
                glm::mix(triangle[from], triangle[to], excesses[from] / (excesses[from] - excesses[to])));
        }
    }
    if (!crossings.empty()) {
        const auto [low, high] = std::minmax(crossings[0].y, crossings[1].y);
        geometry.add_barrier(plan_of(crossings[0]), plan_of(crossings[1]), low - 1, high + barrier_height);
    }
}

std::array<physics::Triangle, 2> triangles_of_square(const Lattice<float>& heights, Point low) {
    const auto corner = [&](int x, int z) {
        const vec2 place = heights.place_of(low + Point(x, z));
        return vec3(place.x, heights[low + Point(x, z)], place.y);
    };
    return {{{corner(0, 0), corner(0, 1), corner(1, 1)}, {corner(0, 0), corner(1, 1), corner(1, 0)}}};
}

}  // namespace

physics::Geometry collision_of(const RegionDef& record, const Terrain& terrain, std::span<const Prop> props) {
    physics::Geometry geometry;
    const Lattice<float>& heights = terrain.heights();
    heights.each([&](Point low) {
        if (!heights.holds(low + 1)) {
            return;
        }
        const std::array triangles = triangles_of_square(heights, low);
        geometry.add_mesh(triangles);
        for (const physics::Triangle& triangle : triangles) {
            bar_contour(geometry, triangle,
                        [&](vec3 corner) { return past_edge(record, plan_of(corner)) - cliff_barrier; });
        }
    });
    for (const Prop& prop : props) {
        const float ground = terrain.height_at(prop.at);
        for (const Solid& solid : solids_of(prop)) {
            const PlacedSolid placed(prop, solid);
            const float bottom = placed.bottom > 0 ? placed.bottom : -footing_depth;
            geometry.add_column(outline_of(placed), ground + bottom, ground + placed.height);
        }
    }
    return geometry;
}

}  // namespace region
