// Chooses the triangles in which the ground is drawn from where the eye is: few where it is smooth or far off, and
// those that are walked on where it is near and bends. Each is a right triangle that is halved across its long side
// until it is close enough, and neighbours always agree, so there are no cracks. Metres, with places as (x, z).
#pragma once

#include <array>
#include <vector>

#include "engine/gfx/space.hpp"
#include "sim/region/land/land.hpp"

namespace present {

/// The side of the squares that the ground is drawn in, each a mesh of its own.
inline constexpr float ground_tile = 32 * region::terrain_cell;

class TerrainDetail {
public:
    /// Counted in halves of the terrain's squares from the origin, and anticlockwise from above.
    using Triangle = std::array<region::Point, 3>;

    /// Covers a square of this side about the origin, which must be a whole number of tiles.
    TerrainDetail(const region::Land& land, float side);

    /// Of the tile in this column and row, from near to far.
    std::vector<Triangle> triangles(glm::ivec2 tile, gfx::vec3 eye) const;
    gfx::vec3 position_of(region::Point point) const;
    /// Smoothed over a square on each side.
    gfx::vec3 normal_at(region::Point point) const;
    /// How far the normal points up, on the steepest side of the point.
    float least_upness_at(region::Point point) const;

private:
    struct Node {
        float height = 0;
        float needed_within = 0;  ///< Of the eye. Wherever it is needed, so are those that it depends on.
    };

    void measure(const region::Land& land, region::Point point, int step);
    /// From the lattice's corner, in which every tile starts at a multiple of its own side.
    region::Point from_corner(region::Point point) const { return point + nodes_.reach(); }

    region::Lattice<Node> nodes_;
};

}  // namespace present
