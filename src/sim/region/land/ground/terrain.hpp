// The ground as triangles: the relief with its spots and buildings levelled, its paths softened and its ponds dug.
// Metres, with places as (x, z).
#pragma once

#include "sim/region/land/ground/trails.hpp"

namespace region {

/// The side of the terrain's squares, which have a corner at the origin. Each is split from its corner of low x and
/// low z to the opposite one.
inline constexpr float terrain_cell = 2.5f;

/// Water that is no deeper than this is only paddled in.
inline constexpr float wading_depth = 0.45f;

/// Roughly how far a place is outside a pond's ellipse, and below zero within it.
float beyond_shore(const Pond& pond, vec2 place);

class Terrain {
public:
    /// The record must outlive this.
    Terrain(const RegionDef& record, const Trails& trails);

    /// The corners within the region's square.
    const Lattice<float>& heights() const { return heights_; }
    float height_at(vec2 place) const;
    /// The rise in each metre along x and along z.
    vec2 slope_at(vec2 place) const;

    float water_level(const Pond& pond) const;
    /// How far the ground is under the surface of the pond beside it. Below zero on dry land.
    float below_water(vec2 place) const;

private:
    struct Pad {
        vec2 at{0};
        float radius = 0;
        float skirt = 0;  ///< Over which it eases into the land around.
    };

    void level(const std::vector<Pad>& pads);
    /// Blurs the heights along the paths.
    void soften(const Trails& trails);
    /// Shapes a pond's bed and shore, and eases the land around down to them.
    void dig(const Pond& pond);
    /// Beyond the lattice it is worked out afresh, with nothing dug or levelled.
    float corner_height(Point corner) const;

    const RegionDef* record_;
    Lattice<float> heights_;
};

}  // namespace region
