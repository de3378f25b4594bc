#include "present/editor/preview/preview_camera.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"

namespace present {
namespace {

/// From the cursor. Places are clear up to 6.8 m.
constexpr gfx::vec3 preview_eye{2.6, 6.3, 14};
constexpr float preview_reach = 80;

/// How many grid units from the middle of the picture a thing is, for each unit of the tangent of its angle.
float focal_length_of(const gfx::Camera& camera, ui::Rect picture) {
    const gfx::Camera level{.fov = camera.fov};
    return level.view_projection(picture.width / picture.height)[1][1] * picture.height / 2;
}

/// The way to look so that what lies toward `subject` appears along `seen`, which is right, up and ahead.
gfx::vec3 gaze_that_puts(gfx::vec3 subject, gfx::vec3 seen) {
    subject = glm::normalize(subject);
    seen = glm::normalize(seen);
    const float pitch =
        std::asin(std::clamp(subject.y / std::hypot(seen.y, seen.z), -1.0f, 1.0f)) - std::atan2(seen.y, seen.z);
    const float ahead = seen.z * std::cos(pitch) - seen.y * std::sin(pitch);
    const float yaw = std::atan2(subject.x, -subject.z) - std::atan2(seen.x, ahead);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

}  // namespace

gfx::Camera preview_camera(ui::Rect picture, ui::Rect area, float cursor_z) {
    constexpr float least_side = 40;
    constexpr float widest_lanes = 1.5f;  // The most focal length for each unit of the area's width.
    constexpr int refinements = 4;
    area.width = std::max(area.width, least_side);
    area.height = std::max(area.height, least_side);
    const float wideness = core::ramp(area.width / area.height, 1.0f, 2.2f);
    const ui::vec2 cursor = (area.at(core::mix(0.47f, 0.44f, wideness), 0.8f) - picture.centre()) * ui::vec2(1, -1);
    const float span = 0.68f * area.height;
    const gfx::vec3 far_end = gfx::vec3(0, 0, -preview_reach) - preview_eye;

    gfx::Camera camera{.position = preview_eye + gfx::vec3(0, 0, cursor_z)};
    float focal = picture.height;
    for (int pass = 0; pass <= refinements; ++pass) {
        const gfx::vec3 gaze = gaze_that_puts(-preview_eye, {cursor, focal});
        camera.target = camera.position + glm::length(preview_eye) * gaze;
        if (pass < refinements) {
            const float spanned = focal * glm::dot(far_end, camera.up()) / glm::dot(far_end, gaze) - cursor.y;
            focal = std::clamp(focal * span / spanned, 0.3f * picture.height,
                               std::max(widest_lanes * area.width, 0.3f * picture.height));
        }
    }
    camera.fov = glm::degrees(2 * std::atan(focal_length_of({.fov = 90}, picture) / focal));
    return camera;
}

gfx::vec3 ray_through(const gfx::Camera& camera, ui::Rect picture, ui::vec2 point) {
    const ui::vec2 out = (point - picture.centre()) / focal_length_of(camera, picture);
    return glm::normalize(camera.target - camera.position) + out.x * camera.right() - out.y * camera.up();
}

}  // namespace present
