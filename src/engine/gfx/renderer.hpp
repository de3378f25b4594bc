// Draws a DrawList with OpenGL 3.3 core, keeping to what OpenGL ES 3.0 shares with it: the world, then the post
// effects, the veil (speed streaks and letterbox) and the overlay. Needs a current context for as long as it lives.
// Sizes are in pixels.
#pragma once

#include <memory>
#include <string>

#include "engine/gfx/draw_list.hpp"
#include "engine/gfx/image.hpp"
#include "engine/gfx/quality/quality.hpp"
#include "engine/gfx/shaders.hpp"

namespace gfx {

struct FrameCost {
    int triangles = 0;
    int draw_calls = 0;

    void count_call(int its_triangles) {
        triangles += its_triangles;
        ++draw_calls;
    }
};

/// What the driver calls itself.
std::string renderer_name();
/// Returns once the driver has drawn all that it has been asked to.
void finish_drawing();
/// The buffers, vertex arrays, textures and framebuffers that the driver holds. It is slow: it asks after every name.
int count_objects();

class Renderer {
public:
    /// An effect whose shader fails is dropped with a warning, and a render target that the driver refuses lowers the
    /// quality with one. Any other failure throws std::runtime_error. The text of `shaders` must outlive the renderer.
    explicit Renderer(const Quality& quality, const Shaders& shaders = shipped_shaders());
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    void set_quality(const Quality& quality);
    /// Those that have come up since the last call.
    std::vector<std::string> take_warnings();

    /// Draws to the window.
    FrameCost draw(const DrawList& list, glm::ivec2 size);
    /// Draws to memory.
    Image capture(const DrawList& list, glm::ivec2 size);

private:
    class Passes;

    std::unique_ptr<Passes> passes_;
};

}  // namespace gfx
