#include "engine/gfx/gl/effects/screen_effects.hpp"

namespace gfx {

void ScreenEffect::redraw(const Surface& surface, std::initializer_list<Patch> patches, FrameCost& cost) {
    // The shaders read a little beyond what they write.
    constexpr int margin = 8;
    const auto pixel_at = [&](vec2 place) { return glm::ivec2(glm::round(place * vec2(surface.size))); };
    const RenderTarget& copy = fitted(copy_, {.size = surface.size, .depth = false});
    glBindFramebuffer(GL_FRAMEBUFFER, surface.framebuffer);
    glBindTexture(GL_TEXTURE_2D, copy.texture());
    // Each turn between copying and drawing makes a software driver finish all its work, so the copies come first.
    for (const Patch& patch : patches) {
        const glm::ivec2 from = glm::max(pixel_at(patch.low) - margin, 0);
        const glm::ivec2 to = glm::min(pixel_at(patch.high) + margin, surface.size);
        // OpenGL ES allows this only from a surface that has alpha.
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, from.x, from.y, from.x, from.y, to.x - from.x, to.y - from.y);
    }
    glDisable(GL_BLEND);
    for (const Patch& patch : patches) {
        const glm::ivec2 first = pixel_at(patch.low);
        const glm::ivec2 size = pixel_at(patch.high) - first;
        glViewport(first.x, first.y, size.x, size.y);
        program.draw(copy.texture(), cost);
    }
}

void Smoothing::apply(const Surface& surface, FrameCost& cost) {
    constexpr float width_in_heights = 0.56f;
    constexpr float bottom = 0.14f;
    constexpr float top = 0.5f;
    const float half_width = std::min(width_in_heights * share(surface.size.y, surface.size.x), 1.0f) / 2;
    effect_.program.use();
    effect_.redraw(surface, {{{0.5f - half_width, bottom}, {0.5f + half_width, top}}}, cost);
}

void Aberration::apply(const Surface& surface, float strength, float widest_side, FrameCost& cost) {
    constexpr float widest_spread = 0.03f;
    const float felt = glm::clamp(strength, 0.0f, 1.0f);
    const float spread = widest_spread * felt * std::sqrt(4 * widest_side);
    // A weak fringe is under a pixel wide at the inner edge of a full strip, so it is drawn in a narrower one.
    const float side = widest_side * felt;
    if (side * static_cast<float>(surface.size.x) < 1) {
        return;
    }
    effect_.program.use();
    effect_.program.set("given_settings", vec4(1.0f / vec2(surface.size), spread, side));
    glColorMask(GL_TRUE, GL_FALSE, GL_FALSE, GL_FALSE);
    effect_.redraw(surface, {{{0, 0}, {side, 1}}, {{1 - side, 0}, {1, 1}}}, cost);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace gfx
