// One greyscale picture holding the distance field of every glyph drawn so far. Glyphs are added on first use, and
// what the game's fonts cannot show is left to the system's. Glyph measures are in ems, with y up from the baseline.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/gfx/flat/distance_field.hpp"
#include "engine/gfx/flat/text_pictures.hpp"

namespace gfx {

struct Glyph {
    vec2 low{0};
    vec2 high{0};
    vec2 uv_low{0};
    vec2 uv_high{0};
    float advance = 0;
    bool needs_system_font = false;  ///< The face lacks it, the atlas is full, or it is more than a letter by itself.
};

class GlyphAtlas {
public:
    static constexpr int side = 1024;  ///< Pixels.
    static constexpr float pixels_per_em = 48;
    static constexpr float spread = 7;  ///< Pixels either side of an edge that the field measures.

    /// Faces are numbered in the order given. The font files must outlive the atlas.
    explicit GlyphAtlas(std::span<const std::string_view> font_files);

    /// A hollow box stands in for a control character.
    const Glyph& glyph(int face, char32_t character);
    float kerning(int face, char32_t left, char32_t right);
    /// Adds the printable ASCII of every face now, so that no frame has to.
    void bake_ascii();
    TextPictures& pictures() { return pictures_; }

    std::span<const std::uint8_t> pixels() const { return pixels_; }
    /// Changes whenever the pixels do.
    int revision() const { return revision_; }

private:
    struct Face;

    Glyph bake(int face, char32_t character);
    Glyph pack(std::span<const Segment> outline, float advance);

    std::vector<std::shared_ptr<Face>> faces_;
    std::map<std::pair<int, char32_t>, Glyph> glyphs_;
    std::map<std::tuple<int, char32_t, char32_t>, float> kernings_;
    std::vector<std::uint8_t> pixels_;
    glm::ivec2 cursor_{0};
    int shelf_height_ = 0;
    int revision_ = 0;
    Glyph placeholder_;
    TextPictures pictures_{spread / pixels_per_em};
};

}  // namespace gfx
