#include "present/runner/boss/shedding.hpp"

namespace present {

gfx::Transform shed_from(const gfx::Transform& seat, const LoosePart& part, const BossPose& pose) {
    if (pose.health > part.lost_at) {
        return seat;
    }
    const float flown = pose.shedding;
    if (pose.health_before <= part.lost_at || flown >= 1) {
        return seat.scaled(vanishing);
    }
    constexpr float golden = 0.618034f;
    const float luck = glm::fract(golden * static_cast<float>(part.number));
    const float outward = (3.5f + 3 * luck) * flown * (2 - flown);
    const float upward = (1.7f - 1.2f * luck) * 4 * flown * (1 - flown);
    const gfx::Transform away = gfx::at({part.side * outward, upward, -3 * flown * flown});
    return gfx::Transform{away.matrix * seat.matrix}
        .rolled(-part.side * (4 + 4 * luck) * flown)
        .pitched(3 * luck * flown)
        .scaled(std::max(1 - beat_of(flown, 0.6f, 1), vanishing));
}

}  // namespace present
