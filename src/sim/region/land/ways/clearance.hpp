// How much room there is at each place: the distance to the nearest solid, water or steep ground. It is exact for
// solids and smooth everywhere, so a walker can slide along it. Metres, with places as (x, z).
#pragma once

#include <span>

#include "sim/region/land/ground/terrain.hpp"
#include "sim/region/land/solids.hpp"

namespace region {

/// The room that anyone on foot needs.
inline constexpr float elbow_room = 0.4f;

class Clearance {
public:
    /// The most that is ever reported.
    static constexpr float ample = 2;

    Clearance(const RegionDef& record, const Terrain& terrain, std::span<const Prop> props);

    /// Below zero inside an obstacle.
    float at(vec2 place) const;
    /// The unit way toward more room, or zero where there is none.
    vec2 outward(vec2 place) const;
    /// Whether the straight way has this much room all along.
    bool between(vec2 from, vec2 to, float room = elbow_room) const;

private:
    float of_ground(vec2 place) const;

    Lattice<float> ground_;
    Lattice<std::vector<PlacedSolid>> solids_;
};

}  // namespace region
