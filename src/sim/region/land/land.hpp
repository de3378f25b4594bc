// The ground and what stands on it, built once from a region record. Rules walk on it and views draw it, so the two
// cannot disagree. Metres, with places on the ground as (x, z).
#pragma once

#include <optional>
#include <span>

#include "engine/physics/world.hpp"
#include "sim/region/land/ground/terrain.hpp"
#include "sim/region/land/solids.hpp"
#include "sim/region/land/ways/navigation.hpp"
#include "sim/region/records/land_records.hpp"

namespace region {

class Land {
public:
    /// The record must outlive this, and its start must be one of its spots.
    explicit Land(const RegionDef& record);

    const RegionDef& record() const { return *record_; }
    const physics::World& world() const { return world_; }
    /// Those of the record, then those scattered. Each stands at `on_ground(prop.at)`.
    std::span<const Prop> props() const { return props_; }

    /// Exactly that of the triangles that are collided with. It is defined beyond the edge too, for views.
    float height_at(vec2 place) const { return terrain_.height_at(place); }
    vec3 on_ground(vec2 place) const { return {place.x, height_at(place), place.y}; }
    /// 1 on a path, easing to 0 at its verge.
    float path_at(vec2 place) const { return trails_.cover_at(place); }
    /// The water meets the ground at the pond's ellipse, or a little way inside it.
    float water_level(const Pond& pond) const { return terrain_.water_level(pond); }
    /// Zero on dry land.
    float water_depth_at(vec2 place) const { return std::max(terrain_.below_water(place), 0.0f); }

    /// Null if the spot is in another region.
    const Spot* find_spot(std::string_view id) const;
    /// Where Hoppy first arrives.
    vec2 start() const { return find_spot(record_->start)->at; }
    /// The nearest place to the site at which one can stand and walk to the start. Empty if it is in another region.
    std::optional<vec2> locate(const Site& site) const;

    /// On the ground, or on the water if that is higher.
    vec3 afloat(vec2 place) const { return on_ground(place) + vec3(0, water_depth_at(place), 0); }
    /// The same, or on the highest solid there.
    vec3 on_top(vec2 place) const;
    /// Exactly where a site is, with no search for open ground: on top of all at a spot that has a way, and otherwise
    /// afloat. Empty if it is in another region.
    std::optional<vec3> place_of(const Site& site) const;
    /// Whether a point of a steep surface can be held: one of the ground within the cliffs, or of a solid that says so.
    bool climbable_at(vec3 point) const;

    const Clearance& clearance() const { return clearance_; }
    /// Dry, not too steep, clear of solids, and joined to the start.
    bool open_at(vec2 place) const { return navigation_.open_at(place); }
    vec2 nearest_open(vec2 place) const { return navigation_.nearest_open(place); }
    /// Corners to walk through, round solids and water and by paths where they serve, ending as near `to` as is open.
    /// There is at least one, and `from` is not among them. A long one takes milliseconds, so keep it.
    std::vector<vec2> route(vec2 from, vec2 to) const { return navigation_.route(from, to); }
    /// Whether the straight way is open all along.
    bool open_between(vec2 from, vec2 to) const { return open_at(from) && clearance_.between(from, to); }

private:
    const RegionDef* record_;
    Trails trails_;
    Terrain terrain_;
    std::vector<Prop> props_;
    physics::World world_;
    Clearance clearance_;
    Navigation navigation_;
    std::vector<const Prop*> climbable_;
};

}  // namespace region
