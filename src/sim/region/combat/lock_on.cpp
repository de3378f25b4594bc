#include "sim/region/combat/lock_on.hpp"

#include <limits>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {

const Foe* choose_target(const Positions& seen, const Controls& controls, std::optional<int> present) {
    const Foe* best = nullptr;
    float nearest = std::numeric_limits<float>::max();
    for (const Foe& foe : seen.foes) {
        float seeming = ground_distance(seen.hero.position, foe.position) - foe.radius;
        if (seeming > (foe.hostile ? fight::lock_range : fight::swing_range)) {
            continue;
        }
        if (controls.move != vec2(0)) {
            const float bearing = yaw_of(plan_of(foe.position - seen.hero.position));
            seeming += fight::lock_per_radian * std::abs(turn_between(yaw_of(controls.move), bearing));
        }
        seeming -= foe.id == present ? fight::lock_loyalty : 0;
        seeming -= controls.block && foe.attacking ? fight::lock_range : 0;
        if (seeming < nearest) {
            nearest = seeming;
            best = &foe;
        }
    }
    return best;
}

}  // namespace region
