#include "engine/ui/theme.hpp"

#include "engine/gfx/model/texture.hpp"

namespace ui {

// Embedded by the build.
std::string_view display_font();
std::string_view body_font();

gfx::GlyphAtlas make_glyph_atlas() {
    const std::array files{display_font(), body_font(), gfx::mono_font()};
    return gfx::GlyphAtlas(files);
}

}  // namespace ui
