// Draws a DrawList with OpenGL 3.3 core, keeping to what OpenGL ES 3.0 shares with it. Needs a current context for
// as long as it lives. The world may be drawn at another resolution than the overlay; a post pass belongs between them.
#pragma once

#include <memory>
#include <string>

#include "gfx/draw_list.hpp"
#include "gfx/image.hpp"

namespace gfx {

struct Quality {
    float scale = 1;       ///< The world's resolution against the picture's.
    int most_rows = 4320;  ///< A limit on that resolution's height.
    int samples = 0;       ///< For multisampling; lowered to what the driver offers.
};

struct FrameCost {
    int triangles = 0;
    int draw_calls = 0;
};

/// What the driver calls itself.
std::string renderer_name();
/// Whether the processor is doing the drawing.
bool renders_in_software();

class Renderer {
public:
    explicit Renderer(Quality quality);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Draws to the window, whose size in pixels is `size`.
    FrameCost draw(const DrawList& list, glm::ivec2 size);
    /// Draws to memory.
    Image capture(const DrawList& list, glm::ivec2 size);

private:
    struct Passes;

    FrameCost draw_to(unsigned framebuffer, const DrawList& list, glm::ivec2 size);

    Quality quality_;
    std::unique_ptr<Passes> passes_;
};

}  // namespace gfx
