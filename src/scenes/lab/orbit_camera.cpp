#include "scenes/lab/orbit_camera.hpp"

#include "anim/motion/damping.hpp"

namespace scenes {

void OrbitCamera::swing(platform::Tilt look, float seconds) {
    constexpr float swing_rate = 2.2f;
    yaw_ -= look.right * swing_rate * seconds;
    elevation_ = std::clamp(elevation_ - look.forward * swing_rate / 2 * seconds, 0.02f, 1.3f);
}

void OrbitCamera::follow(gfx::vec3 feet, float size, float seconds) {
    // Only the height is eased: that takes out stairs and jumps, and any other lag would lose a creature at 38 m/s.
    constexpr float half_life = 0.15f;
    height_ = anim::damp(height_.value_or(feet.y), feet.y, half_life, seconds);
    target_ = {feet.x, *height_ + 0.9f, feet.z};
    distance_ = 1.6f + 1.5f * size;
}

gfx::Camera OrbitCamera::view(const physics::World& world) const {
    const gfx::vec3 behind{std::sin(yaw_), 0, std::cos(yaw_)};
    const gfx::vec3 offset = (behind * std::cos(elevation_) + gfx::vec3(0, std::sin(elevation_), 0)) * distance_;
    const auto obstacle = world.cast_ray(target_, target_ + offset);
    const float share = obstacle ? std::max(0.9f * obstacle->share, 0.3f) : 1;
    return {.position = target_ + offset * share, .target = target_, .fov = 45};
}

}  // namespace scenes
