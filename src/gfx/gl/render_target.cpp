#include "gfx/gl/render_target.hpp"

#include <stdexcept>

namespace gfx {

RenderTarget::RenderTarget(glm::ivec2 size, int samples) : size_(size) {
    const auto attach = [&](const GlObject& buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    };
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("the graphics driver cannot draw a picture of this size");
    }
}

Image RenderTarget::read() const {
    // RGBA is the one layout that every driver must hand back. Its rows start at the bottom.
    std::vector<glm::vec<4, std::uint8_t>> pixels(static_cast<std::size_t>(size_.x) * size_.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());

    Image image{size_.x, size_.y};
    image.rgb.reserve(pixels.size() * 3);
    for (int y = size_.y - 1; y >= 0; --y) {
        for (int x = 0; x < size_.x; ++x) {
            const auto pixel = pixels[y * size_.x + x];
            image.rgb.insert(image.rgb.end(), {pixel.r, pixel.g, pixel.b});
        }
    }
    return image;
}

}  // namespace gfx
