// The flight of one projectile as a pure function of time. The rules, the referee and the views all ask it, so what
// is drawn, what is dodged and what hits cannot differ. Metres; `t` is seconds since firing and may be fractional.
#pragma once

#include "sim/runner/geometry.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace runner {

/// Whole ticks after firing, both ends included.
struct TickSpan {
    Ticks first = 0;
    Ticks last = 0;
};

struct Shot {
    const HazardDef* shape = nullptr;
    double speed = 0;  ///< Toward the player, whatever the corridor's own speed.
    double from_z = 0;
    double from_x = 0;
    double to_x = 0;
    double slide_from = 0;  ///< x moves steadily from `from_x` to `to_x` between these two times.
    double slide_until = 0;
    double drop_height = 0;
    double land_at = 0;
    bool twin = false;  ///< Flies inside its sibling until the slide starts, so a view may hide it until then.

    /// The middle of its footprint, with y the height that it has still to fall.
    Point position_at(double t) const;
    Box box_at(double t) const;
    LaneMask lane_mask_at(double t, const Tuning& tuning) const;

    /// The ticks on which it is level with a body of `radius`, give or take `margin` metres.
    TickSpan passing(double radius, double margin = 0) const;

    /// All the space that it takes up while level with the player.
    Box impact_box(const Tuning& tuning) const;
    LaneMask impact_lane_mask(const Tuning& tuning) const;
};

/// The hitbox of `shape` standing on `foot`.
constexpr Box box_of(const HazardDef& shape, Point foot) {
    return {{foot.x - shape.width / 2, foot.y + shape.bottom, foot.z - shape.depth / 2},
            {foot.x + shape.width / 2, foot.y + shape.top, foot.z + shape.depth / 2}};
}

/// Whether there is room to roll beneath it.
inline bool hangs(const HazardDef& shape, const Tuning& tuning) {
    const auto room_beneath = [&](const auto& part) { return part.bottom >= tuning.rolling_height; };
    return room_beneath(shape) || std::ranges::any_of(shape.cycle, room_beneath);
}

}  // namespace runner
