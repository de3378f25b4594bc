// The ground and what stands on it, built once from a region record. Rules walk on it and views draw it, so the two
// cannot disagree. Metres, with places on the ground as (x, z).
#pragma once

#include <optional>
#include <span>

#include "physics/world.hpp"
#include "region/almanac/land_records.hpp"

namespace region {

/// The side of the terrain's squares. Each is split from its corner of low x and low z to the opposite one.
inline constexpr float terrain_cell = 2.5f;

/// An upright box, or a cylinder of radius `half.x`, in a prop's own frame before it is scaled and turned.
struct Solid {
    vec2 at{0};
    vec2 half{0};
    float height = 0;
    bool round = false;
};

/// What of a prop is collided with. Its art must agree.
std::span<const Solid> solids_of(PropKind kind);

class Land {
public:
    /// The record must outlive this.
    explicit Land(const RegionDef& record);

    const RegionDef& record() const;
    const physics::World& world() const;
    /// Those of the record, then those scattered.
    std::span<const Prop> props() const;

    /// Exactly that of the triangles that are collided with. It is defined beyond the edge too, for views.
    float height_at(vec2 place) const;
    vec3 on_ground(vec2 place) const;
    /// 1 on a path, easing to 0 at its verge.
    float path_at(vec2 place) const;
    float water_level(const Pond& pond) const;
    /// Zero on dry land.
    float water_depth_at(vec2 place) const;

    /// Null if the spot is in another region.
    const Spot* find_spot(std::string_view id) const;
    /// The nearest place to the site at which one can stand and walk to the start. Empty if it is in another region.
    std::optional<vec2> locate(const Site& site) const;

    /// Dry, not too steep, clear of solids, and joined to the start.
    bool open_at(vec2 place) const;
    vec2 nearest_open(vec2 place) const;
    /// Corners to walk through, round solids and water and by paths where they serve, ending as near `to` as is open.
    std::vector<vec2> route(vec2 from, vec2 to) const;
    /// Whether the straight way is open all along.
    bool open_between(vec2 from, vec2 to) const;
};

}  // namespace region
