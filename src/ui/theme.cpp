#include "ui/theme.hpp"

namespace ui {

// Embedded by the build.
std::string_view display_font();
std::string_view body_font();
std::string_view mono_font();

gfx::GlyphAtlas make_glyph_atlas() {
    const std::array files{display_font(), body_font(), mono_font()};
    return gfx::GlyphAtlas(files);
}

}  // namespace ui
