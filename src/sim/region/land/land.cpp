#include "sim/region/land/land.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/land/collision.hpp"
#include "sim/region/land/ground/relief.hpp"
#include "sim/region/land/scatter.hpp"

namespace region {

Land::Land(const RegionDef& record)
    : record_(&record),
      trails_(record),
      terrain_(record, trails_),
      props_(place_props(record, terrain_, trails_)),
      world_(collision_of(record, terrain_, props_)),
      clearance_(record, terrain_, props_),
      navigation_(record, clearance_, trails_, start()) {
    for (const Prop& prop : props_) {
        if (std::ranges::any_of(solids_of(prop), &Solid::climb)) {
            climbable_.push_back(&prop);
        }
    }
}

const Spot* Land::find_spot(std::string_view id) const {
    const auto spot = std::ranges::find(record_->spots, id, &Spot::id);
    return spot == record_->spots.end() ? nullptr : &*spot;
}

std::optional<vec2> Land::locate(const Site& site) const {
    const Spot* spot = find_spot(site.spot);
    return spot == nullptr ? std::nullopt : std::optional(nearest_open(spot->at + site.offset));
}

vec3 Land::on_top(vec2 place) const {
    constexpr float sky = 200;
    const vec3 low = afloat(place);
    const std::optional<physics::Hit> hit = world_.cast_ray(low + vec3(0, sky, 0), low);
    return hit ? hit->point : low;
}

std::optional<vec3> Land::place_of(const Site& site) const {
    const Spot* spot = find_spot(site.spot);
    if (spot == nullptr) {
        return std::nullopt;
    }
    return spot->way ? on_top(spot->at + site.offset) : afloat(spot->at + site.offset);
}

bool Land::climbable_at(vec3 point) const {
    constexpr float slack = 0.05f;
    const vec2 place = plan_of(point);
    if (std::abs(height_at(place) - point.y) < slack) {
        return past_edge(*record_, place) < -terrain_cell;
    }
    return std::ranges::any_of(climbable_, [&](const Prop* prop) {
        const float up = point.y - height_at(prop->at);
        return std::ranges::any_of(solids_of(*prop), [&](const Solid& solid) {
            const PlacedSolid placed(*prop, solid);
            const bool between = up < placed.height + slack && (placed.bottom == 0 || up > placed.bottom - slack);
            return solid.climb && between && placed.distance_to(place) < slack;
        });
    });
}

}  // namespace region
