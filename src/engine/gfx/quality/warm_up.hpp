// A driver finishes compiling a shader only when something is drawn with it, once for each way that it is blended, and
// a software driver takes several frames' time over each. This has it all done before the game needs any of it.
#pragma once

#include "engine/gfx/renderer.hpp"

namespace gfx {

/// Draws one of everything to the window, whose size in pixels is `size`, and bakes the common glyphs. What it draws
/// is not meant to be shown.
void warm_up(Renderer& renderer, GlyphAtlas& glyphs, glm::ivec2 size);

}  // namespace gfx
