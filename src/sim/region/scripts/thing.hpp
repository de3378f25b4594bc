// A script's thing, as views and the bot see it. Metres, m/s and radians.
#pragma once

#include "engine/core/ticks.hpp"
#include "sim/region/land/land.hpp"
#include "sim/region/records/script_records.hpp"

namespace region {

struct Thing {
    int index = 0;  ///< Among the region's things, which are always the same ones in the same order.
    const ScriptDef* script = nullptr;
    const ThingDef* record = nullptr;
    vec3 home{0};
    vec3 position{0};  ///< Of its base.
    vec3 velocity{0};  ///< What the last tick moved it by, unless it was sent home.
    float yaw = 0;
    bool present = false;
    bool hidden = false;  ///< By an effect, and so not present.
    std::optional<Tint> color;
    std::string label;
    std::optional<int> on;    ///< The plate that holds it.
    bool entered = false;     ///< Hoppy is within it.
    std::vector<vec3> ahead;  ///< Places that it is moving through, with the next at the back.
    core::Ticks resting = 0;  ///< Before it moves, or can be pushed, again.
};

/// The waypoint must be in this land.
inline vec3 place_of(const Waypoint& waypoint, const Land& land) {
    return land.place_of(waypoint.site).value() + vec3(0, waypoint.lift, 0);
}

/// The hole or the ride that a way begins with. Null for the other kinds.
inline const Thing* start_of(const Way& way, std::span<const Thing> things) {
    const auto begins = [&](const Thing& thing) {
        const Use use = thing.record->use;
        const bool suits =
            (way.by == WayKind::burrow && use == Use::hole) || (way.by == WayKind::ride && use == Use::ride);
        return suits && thing.present && thing.record->home.site.spot == way.from;
    };
    const auto start = std::ranges::find_if(things, begins);
    return start == things.end() ? nullptr : &*start;
}

}  // namespace region
