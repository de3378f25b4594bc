#include "present/region/cast/puppets/stepper.hpp"

#include "engine/core/blend.hpp"

namespace present {

bool Stepper::follow(gfx::vec3 target, gfx::vec3 velocity, const Stride& stride, float seconds) {
    constexpr float near_enough = 0.04f;
    constexpr float longest_flight = 0.3f;  // Seconds. So a bound ends even if the target has stopped.
    const float speed = glm::length(velocity);
    // It lands as far ahead of the target as it will be behind when it leaves.
    const float reach = 0.5f * stride.length * stride.grounded * core::saturate(speed / 0.5f);
    const gfx::vec3 lead = speed > 0 ? velocity * (reach / speed) : gfx::vec3(0);
    if (!aloft()) {
        const float behind = glm::distance(place_, target + lead);
        if (behind < std::max(2 * reach, near_enough) || (!stride.may_leave && behind < stride.length)) {
            return false;
        }
        flight_ = 0;
    }
    const float rate = std::max(speed / (stride.length * (1 - stride.grounded)), 1 / longest_flight);
    const float left = 1 - flight_;
    const float flown = std::min(rate * seconds, left);
    const gfx::vec3 landing = target + lead + velocity * ((left - flown) / rate);
    place_ = glm::mix(place_, landing, flown / left);
    flight_ = flown == left ? 1 : flight_ + flown;
    return !aloft();
}

}  // namespace present
