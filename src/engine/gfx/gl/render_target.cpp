#include "engine/gfx/gl/render_target.hpp"

#include <string>

namespace gfx {

void check_framebuffer(glm::ivec2 size) {
    if (glGetError() == GL_OUT_OF_MEMORY || glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw TargetRefused("the graphics driver refused a picture of " + std::to_string(size.x) + "x" +
                            std::to_string(size.y));
    }
}

void Surface::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
}

void Surface::copy_to(const Surface& other) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer);
    glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, other.size.x, other.size.y, GL_COLOR_BUFFER_BIT,
                      size == other.size ? GL_NEAREST : GL_LINEAR);
}

RenderTarget::RenderTarget(const TargetFormat& format) : format_(format) {
    const glm::ivec2 size = format.size;
    const auto attach = [&](const GlObject& buffer, GLenum layout, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, format.samples, layout, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (format.samples > 0) {
        attach(samples_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    } else {
        glBindTexture(GL_TEXTURE_2D, texture_.name());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        filter_smoothly();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    }
    if (format.depth) {
        attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    check_framebuffer(size);
}

Image RenderTarget::read() const {
    const glm::ivec2 size = format_.size;
    // RGBA is the one layout that every driver must hand back. Its rows start at the bottom.
    std::vector<glm::vec<4, std::uint8_t>> pixels(static_cast<std::size_t>(size.x) * size.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());

    Image image{size.x, size.y};
    image.rgb.reserve(pixels.size() * 3);
    for (int y = size.y - 1; y >= 0; --y) {
        for (int x = 0; x < size.x; ++x) {
            const auto pixel = pixels[y * size.x + x];
            image.rgb.insert(image.rgb.end(), {pixel.r, pixel.g, pixel.b});
        }
    }
    return image;
}

const RenderTarget& fitted(std::optional<RenderTarget>& slot, const TargetFormat& format) {
    return slot && slot->format() == format ? *slot : slot.emplace(format);
}

}  // namespace gfx
