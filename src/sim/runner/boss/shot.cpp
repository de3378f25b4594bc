#include "sim/runner/boss/shot.hpp"

#include <cmath>

#include "engine/core/blend.hpp"

namespace runner {

Point Shot::position_at(double t) const {
    const double fallen = core::ramp(t, 0.0, land_at);
    const double x = core::mix(from_x, to_x, core::ramp(t, slide_from, slide_until));
    return {x, drop_height * (1 - fallen * fallen), from_z + speed * t};
}

Box Shot::box_at(double t) const {
    return box_of(*shape, position_at(t));
}

LaneMask Shot::lane_mask_at(double t, const Tuning& tuning) const {
    return lanes_under(box_at(t), tuning.lane_width, tuning.capsule_radius);
}

TickSpan Shot::passing(double radius, double margin) const {
    const double reach = shape->depth / 2 + radius + margin;
    const double per_tick = speed * core::tick_seconds;
    const auto first = static_cast<Ticks>(std::ceil((-from_z - reach) / per_tick));
    const auto last = static_cast<Ticks>(std::floor((-from_z + reach) / per_tick));
    return {std::max(first, 0), std::max(first, last)};
}

Box Shot::impact_box(const Tuning& tuning) const {
    // A shot moves only one way along each axis, so its two ends enclose everything between.
    const TickSpan span = passing(tuning.capsule_radius);
    const Box first = box_at(core::to_seconds(span.first));
    const Box last = box_at(core::to_seconds(span.last));
    return {{std::min(first.min.x, last.min.x), last.min.y, first.min.z},
            {std::max(first.max.x, last.max.x), first.max.y, last.max.z}};
}

LaneMask Shot::impact_lane_mask(const Tuning& tuning) const {
    return lanes_under(impact_box(tuning), tuning.lane_width, tuning.capsule_radius);
}

}  // namespace runner
