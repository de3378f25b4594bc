// The geometry of a fight, on the ground plan: whom a blow lands on, where a warning lies, and how bodies keep out of
// one another. Metres, m/s, radians and ticks.
#pragma once

#include "engine/core/ticks.hpp"
#include "engine/physics/world.hpp"
#include "sim/region/events.hpp"
#include "sim/region/records/cast_records.hpp"

namespace region {

/// Whether any of a body of that radius is in the wedge.
bool lands_on(const Blow& blow, vec3 feet, float radius = 0);

/// Whether something tall and wide enough to stop a blow stands between two places, both given at the feet.
bool walled_off(const physics::World& world, vec3 from, vec3 to);

/// Ground that is about to be struck. It is fixed as the wind-up begins, and only Hoppy's middle being in it counts.
struct Warning {
    int monster = 0;
    int number = 0;  ///< Counts up through that monster's warnings.
    AttackKind kind = AttackKind::swipe;
    Blow blow;             ///< The wedge, which for a missile is a whole disc.
    float half_width = 0;  ///< Above zero it is a lane instead, `blow.reach` long.
    float speed = 0;       ///< At which a lane is run, or a shockwave spreads over the disc.
    float passed = 0;      ///< How far that has gone.
    bool spent = false;    ///< It has reached Hoppy, which it does only once.
    core::Ticks length = 0;
    core::Ticks left = 0;  ///< Until the blow lands, or the run begins.

    bool lane() const { return half_width > 0; }
    bool wave() const { return kind == AttackKind::shockwave; }
    /// 0..1 as the time runs out.
    float share() const { return 1 - static_cast<float>(left) / static_cast<float>(length); }
    bool covers(vec3 feet, float margin = 0) const;
    /// How far down a lane a place is, and how far to its right.
    vec2 lane_place(vec3 feet) const;
    /// From its front to a place, which is below zero once it has gone by. Only for one with a speed.
    float left_to_travel(vec3 feet) const;
    core::Ticks ticks_until(vec3 feet) const;
};

/// What is left of `velocity` if a tick of it may not bring `from` within `gap` of `other`. It slides round them, and
/// backs out if it is too near already.
vec2 kept_clear(vec2 velocity, vec2 from, vec2 other, float gap);

}  // namespace region
