// Shader warm-up. A driver finishes compiling a shader only when something is drawn with it, once for each blend mode,
// and a software driver takes several frames' time over each. This gets it all done before play.
#pragma once

#include "engine/gfx/renderer.hpp"

namespace gfx {

/// Draws one of everything to the window, whose size in pixels is `size`, and bakes the common glyphs. What it draws
/// is not meant to be shown.
void warm_up(Renderer& renderer, GlyphAtlas& glyphs, glm::ivec2 size);

}  // namespace gfx
