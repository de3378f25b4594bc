#include "engine/gfx/flat/text.hpp"

#include <algorithm>
#include <limits>

#include "engine/unicode/graphemes.hpp"

namespace gfx {
namespace {

constexpr float capital_height = 0.73f;  // Ems, in both of the game's families.
constexpr float outline_weight = 0.3f;

/// Each part is held with its distance from the left end, in ems.
struct Line {
    std::vector<std::pair<const Glyph*, float>> glyphs;
    std::vector<std::pair<TextRun, float>> system_runs;
    float width = 0;
};

/// False, with the line unfinished, if the text has something that needs the system's fonts.
bool append_glyphs(Line& line, GlyphAtlas& atlas, std::string_view text, const TextStyle& style) {
    line.glyphs.reserve(line.glyphs.size() + text.size());
    for (char32_t previous = 0; !text.empty();) {
        const char32_t character = unicode::take_code_point(text);
        const Glyph& glyph = atlas.glyph(style.face, character);
        if (glyph.needs_system_font) {
            return false;
        }
        if (previous != 0) {
            line.width += atlas.kerning(style.face, previous, character) + style.tracking;
        }
        line.glyphs.emplace_back(&glyph, line.width);
        line.width += glyph.advance;
        previous = character;
    }
    return true;
}

Line lay_out(GlyphAtlas& atlas, std::string_view text, const TextStyle& style) {
    Line line;
    if (append_glyphs(line, atlas, text, style)) {
        return line;
    }
    line = {};
    const auto foreign = [&](std::string_view grapheme) { return needs_system_font(atlas, grapheme, style.face); };
    for (const TextRun& run : split_into_runs(text, foreign)) {
        line.width += line.width > 0 ? style.tracking : 0;
        if (run.system_font) {
            line.system_runs.emplace_back(run, line.width);
            line.width += atlas.pictures().width(run);
        } else {
            append_glyphs(line, atlas, run.text, style);
        }
    }
    return line;
}

/// The part of a line that is drawn, in ems from its left end.
struct Revealed {
    float from = std::numeric_limits<float>::lowest();
    float to = std::numeric_limits<float>::max();
};

Revealed revealed_of(const Line& line, float share) {
    if (share >= 1) {
        return {};
    }
    const bool leftward =
        line.glyphs.empty() && line.system_runs.size() == 1 && line.system_runs[0].first.right_to_left;
    return leftward ? Revealed{.from = line.width * (1 - share)} : Revealed{.to = line.width * share};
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

/// What shows of a run's picture, whose rows go from the top.
std::array<FlatVertex, 4> picture_quad(const TextPicture& picture, float start, const Revealed& revealed,
                                       const Transform& baseline, const FlatVertex& like) {
    const vec2 low = picture.low + vec2(start, 0);
    const vec2 high = picture.high + vec2(start, 0);
    const auto corner = [&](float x, float y) {
        const vec2 point{std::clamp(x, low.x, high.x), y};
        const vec2 uv = vec2(point.x - low.x, high.y - point.y) / (high - low);
        return FlatVertex{baseline * vec3(point, 0), like.ink, uv, like.weight};
    };
    return {corner(revealed.from, low.y), corner(revealed.to, low.y), corner(revealed.to, high.y),
            corner(revealed.from, high.y)};
}

}  // namespace

bool needs_system_font(GlyphAtlas& atlas, std::string_view text, int face) {
    while (!text.empty()) {
        if (atlas.glyph(face, unicode::take_code_point(text)).needs_system_font) {
            return true;
        }
    }
    return false;
}

float text_width(GlyphAtlas& atlas, std::string_view text, const TextStyle& style) {
    return lay_out(atlas, text, style).width * style.size;
}

void set_text(FlatList& list, GlyphAtlas& atlas, std::string_view text, const TextStyle& style,
              const Transform& plane) {
    Line line = lay_out(atlas, text, style);
    const float left = -line.width * static_cast<float>(style.align) / 2;
    const Transform baseline = plane.scaled(style.size).moved({left, -capital_height / 2, 0});
    const Revealed revealed = revealed_of(line, style.revealed);
    const auto hidden = [&](const auto& part) { return part.second >= revealed.to; };
    std::erase_if(line.glyphs, hidden);
    std::erase_if(line.system_runs, hidden);

    const auto add_pictures = [&](Texture TextPicture::* layer, Color color, float weight) {
        const bool field = layer == &TextPicture::field;
        for (const auto& [run, start] : line.system_runs) {
            if (const TextPicture picture = atlas.pictures().picture(run, field); picture.*layer) {
                const FlatVertex like{.ink = covering(color), .weight = weight};
                const Brush brush = field ? Brush::glyph : Brush::picture;
                list.quad(picture_quad(picture, start, revealed, baseline, like), brush, picture.*layer);
            }
        }
    };
    if (style.outline.a > 0) {
        add_glyphs(list, line, baseline, style.outline, outline_weight);
        add_pictures(&TextPicture::field, style.outline, outline_weight);
    }
    add_glyphs(list, line, baseline, style.color, 0);
    // A field keeps large letters sharp, but makes strokes as thin as a pixel ragged.
    constexpr float large = 40;  // Pixels to the em.
    const bool from_field = glm::length(vec3(baseline.matrix[0])) > large;
    add_pictures(from_field ? &TextPicture::field : &TextPicture::letters, style.color, 0);
    add_pictures(&TextPicture::emoji, Color(1, 1, 1, style.color.a), 0);
}

}  // namespace gfx
