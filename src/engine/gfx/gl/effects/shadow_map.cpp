#include "engine/gfx/gl/effects/shadow_map.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include "engine/gfx/gl/render_target.hpp"

namespace gfx {

void ShadowMap::resize(int side) {
    side_ = 0;
    glBindTexture(GL_TEXTURE_2D, depth_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    filter_smoothly();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);

    constexpr GLenum no_color = GL_NONE;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.name(), 0);
    glDrawBuffers(1, &no_color);
    glReadBuffer(GL_NONE);
    check_framebuffer(glm::ivec2(side));
    side_ = side;
}

Shadows ShadowMap::draw(Frame& frame, int side) {
    // Metres.
    const float radius = frame.list->atmosphere.shadow_radius;
    const float lead = radius * 17 / 28;
    const float half_depth = radius * 2.5f;
    if (side != side_) {
        resize(side);
    }
    const Camera& camera = frame.list->camera;
    const vec3 to_light = glm::normalize(frame.list->atmosphere.key_direction);
    const vec3 centre = camera.position + glm::normalize(camera.target - camera.position) * lead;
    const glm::mat4 turned =
        glm::lookAt(vec3(0), -to_light, std::abs(to_light.z) < 0.9f ? vec3(0, 0, 1) : vec3(0, 1, 0));
    // Moving by whole texels keeps the edges of shadows from crawling.
    const float texel = 2 * radius / static_cast<float>(side);
    const vec3 middle = glm::round(vec3(turned * vec4(centre, 1)) / texel) * texel;
    const glm::mat4 box = glm::ortho(-radius, radius, -radius, radius, -half_depth, half_depth);
    const glm::mat4 to_map = glm::translate(box, -middle) * turned;

    Surface{framebuffer_.name(), glm::ivec2(side)}.bind();
    meshes_.draw_shadow_casters(
        frame, {.view_projection = to_map, .eye = centre + to_light * half_depth, .air = frame.list->atmosphere});
    return {depth_.name(), to_map, texel};
}

}  // namespace gfx
