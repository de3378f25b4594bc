#include "sim/region/combat/lock_on.hpp"

#include <limits>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

const Foe* choose_target(const Positions& positions, const Controls& controls, std::optional<int> present) {
    const Foe* best = nullptr;
    float nearest = std::numeric_limits<float>::max();
    for (const Foe& foe : positions.foes) {
        float weighted_distance = ground_distance(positions.hero.position, foe.position) - foe.radius;
        if (weighted_distance > (foe.hostile ? fight::lock_range : fight::swing_range)) {
            continue;
        }
        if (controls.move != vec2(0)) {
            const float bearing = yaw_of(plan_of(foe.position - positions.hero.position));
            weighted_distance += fight::lock_per_radian * std::abs(turn_between(yaw_of(controls.move), bearing));
        }
        weighted_distance -= foe.id == present ? fight::lock_loyalty : 0;
        weighted_distance -= controls.block && foe.attacking ? fight::lock_range : 0;
        if (weighted_distance < nearest) {
            nearest = weighted_distance;
            best = &foe;
        }
    }
    return best;
}

}  // namespace region
