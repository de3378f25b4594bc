#include "present/region/camera/lens.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"

namespace present {

Lens::Lens(float fov, float shape)
    : tallness(std::sqrt(std::max(4 / (3 * shape), 1.0f))),
      spread(gfx::vec2(shape, 1) * std::tan(glm::radians(fov) / 2) * tallness) {}

gfx::Camera Lens::aimed(gfx::vec3 eye, gfx::vec3 point, gfx::vec2 place) const {
    constexpr float steepest = 1.5f;
    const gfx::vec3 way = point - eye;
    const float depression = std::atan2(-way.y, glm::length(region::plan_of(way))) + std::atan(place.y * spread.y);
    const Orbit bearing{region::yaw_of(region::plan_of(way)) + std::atan(place.x * spread.x),
                        std::clamp(depression, -steepest, steepest)};
    // Below 4:3, gfx::Camera widens its lens by the square of the tallness.
    const float fov = glm::degrees(2 * std::atan(spread.y / (tallness * tallness)));
    return {.position = eye, .target = eye - bearing.outward(), .fov = fov, .nearest = 0.1f};
}

float Lens::distance_to_show(gfx::vec3 point, gfx::vec3 pivot, Orbit bearing, gfx::vec2 bounds) const {
    const gfx::Camera axes{.position = bearing.outward()};
    const gfx::vec3 offset = point - pivot;
    const gfx::vec2 aside{glm::dot(offset, axes.right()), glm::dot(offset, axes.up())};
    const gfx::vec2 depth = glm::abs(aside) / (spread * bounds);
    return glm::dot(offset, axes.position) + std::max(depth.x, depth.y);
}

}  // namespace present
