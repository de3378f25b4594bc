#include "engine/gfx/flat/text_pictures.hpp"

#include <algorithm>

#include "engine/gfx/flat/distance_field.hpp"
#include "engine/gfx/flat/system_text.hpp"

namespace gfx {
namespace {

TextSheet sheet_for(const TextExtents& extents, float spread) {
    constexpr float finest = 64;     // Pixels to the em.
    constexpr float widest = 4000;   // Pixels. A longer run is painted coarser.
    constexpr float tallest = 1.6f;  // Ems either side of the baseline, past which piled-up marks are cut off.
    constexpr int mipmap_block = 8;
    const vec2 low = vec2(extents.ink_low.x, std::clamp(extents.ink_low.y, -tallest, tallest)) - spread;
    const vec2 high = vec2(extents.ink_high.x, std::clamp(extents.ink_high.y, -tallest, tallest)) + spread;
    const float pixels_per_em = std::min(finest, widest / (high.x - low.x));
    const vec2 origin = glm::ceil(-low * pixels_per_em);
    const glm::ivec2 size(origin + high * pixels_per_em);
    return {(size / mipmap_block + 1) * mipmap_block, origin, pixels_per_em};
}

Texture grey_texture(std::span<const std::uint8_t> values, glm::ivec2 size) {
    return std::make_shared<const TextureData>(TextureData{size, std::vector<Texel>(values.begin(), values.end())});
}

Texture field_texture(const TextPicture& picture, float spread) {
    const TextureData& letters = *picture.letters;
    std::vector<std::uint8_t> coverage(letters.texels.size());
    std::ranges::transform(letters.texels, coverage.begin(), [](Texel texel) { return texel.a; });
    const float pixels_per_em = static_cast<float>(letters.size.x) / (picture.high.x - picture.low.x);
    return grey_texture(field_of_coverage(coverage, letters.size, spread * pixels_per_em), letters.size);
}

std::size_t texels_in(const Texture& texture) {
    return texture ? texture->texels.size() : 0;
}

/// Letters take the colour that they are painted in and emoji do not, so two paintings tell them apart.
TextPicture paint_picture(const TextRun& run, float spread) {
    const TextSheet sheet = sheet_for(measure_system_text(run), spread);
    const std::vector<Texel> white = paint_system_text(run, sheet, 1);
    TextureData emoji{sheet.size, paint_system_text(run, sheet, 0)};
    std::vector<std::uint8_t> letters(white.size());
    for (std::size_t index = 0; index < white.size(); ++index) {
        Texel& black = emoji.texels[index];
        letters[index] = static_cast<std::uint8_t>(std::max(white[index].g - black.g, 0));
        black.a = static_cast<std::uint8_t>(std::max(black.a - letters[index], 0));
    }

    TextPicture picture{vec2(-sheet.origin.x, sheet.origin.y - static_cast<float>(sheet.size.y)) / sheet.pixels_per_em,
                        vec2(static_cast<float>(sheet.size.x) - sheet.origin.x, sheet.origin.y) / sheet.pixels_per_em};
    constexpr int half_covered = 128;
    if (std::ranges::max(letters) >= half_covered) {
        picture.letters = grey_texture(letters, sheet.size);
    }
    if (std::ranges::any_of(emoji.texels, [](Texel texel) { return texel.a >= half_covered; })) {
        picture.emoji = std::make_shared<const TextureData>(std::move(emoji));
    }
    return picture;
}

}  // namespace

float TextPictures::width(const TextRun& run) {
    constexpr std::size_t most_widths = 8192;
    auto& widths = widths_[run.right_to_left ? 1 : 0];
    if (const auto known = widths.find(run.text); known != widths.end()) {
        return known->second;
    }
    if (widths.size() == most_widths) {
        widths.clear();
    }
    return widths[std::string(run.text)] = measure_system_text(run).advance;
}

TextPicture TextPictures::picture(const TextRun& run, bool with_field) {
    constexpr std::size_t most_texels = 8'000'000;  // 32 MB, or several screens full of text.
    auto& pictures = pictures_[run.right_to_left ? 1 : 0];
    auto known = pictures.find(run.text);
    if (known == pictures.end()) {
        if (texels_kept_ > most_texels) {
            pictures_ = {};
            texels_kept_ = 0;
        }
        known = pictures.emplace(run.text, paint_picture(run, spread_)).first;
        texels_kept_ += texels_in(known->second.letters) + texels_in(known->second.emoji);
    }
    TextPicture& picture = known->second;
    if (with_field && picture.letters && !picture.field) {
        picture.field = field_texture(picture, spread_);
        texels_kept_ += texels_in(picture.field);
    }
    return picture;
}

}  // namespace gfx
