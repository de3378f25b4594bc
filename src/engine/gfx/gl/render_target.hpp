// An offscreen framebuffer. Sizes are in pixels. Private to gfx.
#pragma once

#include <optional>
#include <stdexcept>

#include "engine/gfx/gl/objects.hpp"
#include "engine/gfx/image.hpp"
#include "engine/gfx/space.hpp"

namespace gfx {

/// The driver has no room for a framebuffer, or cannot draw into one of its kind.
struct TargetRefused : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws TargetRefused unless the bound framebuffer, whose storage has just been made, can be drawn into.
void check_framebuffer(glm::ivec2 size);

/// Somewhere to draw: a render target, or the window as framebuffer 0.
struct Surface {
    GLuint framebuffer = 0;
    glm::ivec2 size{0};

    /// Sends what is drawn next to the whole of it.
    void bind() const;
    /// Stretches it over `other`, or resolves its samples there.
    void copy_to(const Surface& other) const;
};

struct TargetFormat {
    glm::ivec2 size{0};
    bool depth = true;
    int samples = 0;  ///< A multisampled target has no texture, and must be copied to be read.

    bool operator==(const TargetFormat&) const = default;
};

class RenderTarget {
public:
    /// Throws TargetRefused.
    explicit RenderTarget(const TargetFormat& format);

    const TargetFormat& format() const { return format_; }
    Surface surface() const { return {framebuffer_.name(), format_.size}; }
    GLuint texture() const { return texture_.name(); }
    Image read() const;

private:
    TargetFormat format_;
    GlObject texture_ = make_texture();
    GlObject samples_ = make_renderbuffer();
    GlObject depth_ = make_renderbuffer();
    GlObject framebuffer_ = make_framebuffer();
};

/// The target in `slot`, made anew if it is missing or of another format.
const RenderTarget& fitted(std::optional<RenderTarget>& slot, const TargetFormat& format);

}  // namespace gfx
