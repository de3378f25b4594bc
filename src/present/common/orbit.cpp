#include "present/common/orbit.hpp"

#include <algorithm>

namespace present {

void Orbit::turn(float right, float up) {
    yaw -= right;
    elevation = std::clamp(elevation - up, 0.02f, 1.3f);
}

void Orbit::swing(input::Tilt look, float seconds) {
    constexpr float swing_rate = 2.2f;
    turn(look.right * swing_rate * seconds, look.forward * swing_rate / 2 * seconds);
}

gfx::vec3 Orbit::outward() const {
    return {std::sin(yaw) * std::cos(elevation), std::sin(elevation), std::cos(yaw) * std::cos(elevation)};
}

input::Held as_preferred(input::Held held, const saves::Settings& settings) {
    const float sensitivity = gfx::share(settings.camera_sensitivity, 100);
    const float across = settings.invert_x ? -sensitivity : sensitivity;
    const float along = settings.invert_y ? -sensitivity : sensitivity;
    held.look = {held.look.right * across, held.look.forward * along};
    held.mouse_right *= across;
    held.mouse_forward *= along;
    return held;
}

float clear_share(const physics::World& world, gfx::vec3 centre, gfx::vec3 motion, float radius) {
    constexpr float gap = 0.02f;
    const auto obstacle = world.sweep({.bottom = centre - gfx::vec3(0, radius, 0), .radius = radius}, motion);
    return obstacle ? std::max(obstacle->share - gap / glm::length(motion), 0.0f) : 1;
}

}  // namespace present
