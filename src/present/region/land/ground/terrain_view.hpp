// The ground as a tree of square tiles, each with twice the detail of its parent. The finest are the very triangles
// that are walked on. Metres, with places on the ground as (x, z).
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/region/land/ground/terrain_color_map.hpp"

namespace present {

/// The side of the largest tiles, which are halved twice.
inline constexpr float largest_tile = 32 * region::terrain_cell;

/// A whole number of the largest tiles that covers the region.
float tiled_side(const region::Land& land);

/// From a point to the nearest part of a square on the ground, ignoring height.
float distance_to_square(gfx::vec3 point, gfx::vec2 centre, float side);

class TerrainView {
public:
    TerrainView(const region::Land& land, const TerrainColorMap& color_map);

    void draw(gfx::DrawList& list) const;

private:
    struct Tile {
        gfx::vec2 centre;
        float side;
        gfx::Mesh mesh;
        std::vector<Tile> quarters;
    };

    static Tile make_tile(const region::Land& land, const TerrainColorMap& color_map, gfx::vec2 centre, float side);
    static void draw_tile(gfx::DrawList& list, const Tile& tile);

    std::vector<Tile> tiles_;
};

}  // namespace present
