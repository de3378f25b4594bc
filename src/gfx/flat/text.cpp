#include "gfx/flat/text.hpp"

#include <utf8.h>

#include <algorithm>

namespace gfx {
namespace {

constexpr float capital_height = 0.73f;  // Ems, in both of the game's families.
constexpr float outline_weight = 0.3f;

struct Line {
    std::vector<std::pair<const Glyph*, float>> glyphs;  ///< Each with its distance from the start, in ems.
    float width = 0;
};

Line lay_out(GlyphAtlas& atlas, std::string_view text, const Lettering& style) {
    Line line;
    char32_t previous = 0;
    for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
        if (previous != 0) {
            line.width += atlas.kerning(style.face, previous, character) + style.tracking;
        }
        const Glyph& glyph = atlas.glyph(style.face, character);
        line.glyphs.emplace_back(&glyph, line.width);
        line.width += glyph.advance;
        previous = character;
    }
    return line;
}

/// The ems at each side of a glyph's box that ink of this weight leaves empty. A software driver would shade them.
float slack_at(float weight) {
    constexpr float soft_edge = 3;  // Atlas pixels, which is half a pixel in text 8 pixels high.
    return std::max(GlyphAtlas::spread * (1 - 2 * weight) - soft_edge, 0.0f) / GlyphAtlas::pixels_per_em;
}

void add_glyphs(FlatList& list, const Line& line, const Transform& baseline, Color color, float weight) {
    for (const auto& [glyph, start] : line.glyphs) {
        if (glyph->low == glyph->high) {
            continue;
        }
        const vec2 inset = slack_at(weight) / (glyph->high - glyph->low);
        const auto corner = [&, shape = glyph, x = start](vec2 side) {
            const vec2 which = glm::mix(inset, 1.0f - inset, side);
            const vec2 point = glm::mix(shape->low, shape->high, which);
            const vec2 uv = glm::mix(shape->uv_low, shape->uv_high, which);
            return FlatVertex{baseline * vec3(x + point.x, point.y, 0), covering(color), uv, weight};
        };
        list.quad({corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})}, Brush::glyph);
    }
}

}  // namespace

float text_width(GlyphAtlas& atlas, std::string_view text, const Lettering& style) {
    return lay_out(atlas, text, style).width * style.size;
}

void set_text(FlatList& list, GlyphAtlas& atlas, std::string_view text, const Lettering& style,
              const Transform& plane) {
    const Line line = lay_out(atlas, text, style);
    const float start = -line.width * static_cast<float>(style.align) / 2;
    const Transform baseline = plane.scaled(style.size).moved({start, -capital_height / 2, 0});
    if (style.outline.a > 0) {
        add_glyphs(list, line, baseline, style.outline, outline_weight);
    }
    add_glyphs(list, line, baseline, style.color, 0);
}

}  // namespace gfx
