// The ground, in square tiles of the triangles that TerrainDetail chooses. Where it is gentle it is turf, which wears
// the colour map from above. Where it is steep it is facets of rock, which wear the strata from the side. Metres, with
// places as (x, z).
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/region/land/ground/ledge_view.hpp"
#include "present/region/land/ground/terrain_color_map.hpp"
#include "present/region/land/ground/terrain_detail.hpp"

namespace present {

/// A whole number of tiles that covers the region.
float tiled_side(const region::Land& land);

/// From a point to the nearest part of a square on the ground, ignoring height.
float distance_to_square(gfx::vec3 point, gfx::vec2 centre, float side);

class TerrainView {
public:
    /// Both must outlive this.
    TerrainView(const region::Land& land, const TerrainColorMap& color_map);

    void draw(gfx::DrawList& list) const;

private:
    struct Part {
        gfx::vec3 origin;
        gfx::Mesh mesh;
    };

    void choose_triangles(gfx::vec3 eye) const;

    const region::RegionLook* look_;
    const TerrainColorMap* color_map_;
    TerrainDetail detail_;
    gfx::Texture strata_;
    LedgeView ledges_;
    /// All triangles are chosen from one eye, or their edges would not meet. They serve until it has moved on.
    mutable std::optional<gfx::vec3> chosen_from_;
    mutable std::vector<Part> parts_;
};

}  // namespace present
