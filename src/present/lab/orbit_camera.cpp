#include "present/lab/orbit_camera.hpp"

#include "engine/core/damping.hpp"

namespace present {

void OrbitCamera::follow(gfx::vec3 feet, float size, float seconds) {
    // Only the height is eased: that takes out stairs and jumps, and any other lag would lose a creature at 38 m/s.
    constexpr float half_life = 0.15f;
    height_ = core::damp(height_.value_or(feet.y), feet.y, half_life, seconds);
    target_ = {feet.x, *height_ + 0.9f, feet.z};
    distance_ = 1.6f + 1.5f * size;
}

gfx::Camera OrbitCamera::view(const physics::World& world) const {
    const gfx::vec3 offset = orbit_.outward() * distance_;
    const float share = std::max(clear_share(world, target_, offset, 0.1f), 0.3f);
    return {.position = target_ + offset * share, .target = target_, .fov = 45};
}

}  // namespace present
