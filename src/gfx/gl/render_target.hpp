// Colour and depth to draw into away from the window. Private to gfx.
#pragma once

#include "gfx/gl/objects.hpp"
#include "gfx/image.hpp"
#include "gfx/space.hpp"

namespace gfx {

class RenderTarget {
public:
    /// `size` is in pixels; `samples` is 0 for no multisampling.
    RenderTarget(glm::ivec2 size, int samples);

    GLuint framebuffer() const { return framebuffer_.name(); }
    glm::ivec2 size() const { return size_; }

    /// Not for a multisampled target.
    Image read() const;

private:
    glm::ivec2 size_;
    GlObject color_ = make_renderbuffer();
    GlObject depth_ = make_renderbuffer();
    GlObject framebuffer_ = make_framebuffer();
};

}  // namespace gfx
