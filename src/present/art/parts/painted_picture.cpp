#include "present/art/parts/painted_picture.hpp"

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace art {
namespace {

/// A banded planet that fills the picture. Its first colour is that of its night, and its last that of its air.
void paint_globe(gfx::TexturePainter& painter, const parts::Mark& mark) {
    const vec3 sun = glm::normalize(vec3(mark.to, 0.35));
    const Color night = mark.colors.front();
    const std::vector<Color> bands(mark.colors.begin() + (mark.colors.size() > 1 ? 1 : 0), mark.colors.end());
    painter.shade([&](vec2 place) {
        const vec2 disc = (2.0f * place - 1.0f) * vec2(1, -1);
        const vec3 normal{disc, std::sqrt(core::saturate(1 - glm::dot(disc, disc)))};
        const float latitude = normal.y + 0.2f * normal.z + 0.02f * std::sin(9 * normal.x + 14 * normal.y);
        const float band = 0.5f + 0.3f * std::sin(13 * latitude) + 0.2f * std::sin(37 * latitude);
        const float day = core::smoothstep(glm::dot(normal, sun) + 0.2f);
        const float limb = std::pow(1 - normal.z, 3.0f) * (0.25f + 0.6f * day);
        return glowing(glm::mix(glm::mix(night, color_along(bands, band), 0.1f + 0.85f * day), bands.back(), limb));
    });
}

void paint_gradient(gfx::TexturePainter& painter, const parts::Mark& mark, vec2 corner) {
    const int strips = std::max(static_cast<int>(mark.colors.size()) - 1, 1);
    const auto paint = [&](int edge) {
        return Paint{gfx::faded(color_along(mark.colors, gfx::share(edge, strips)), mark.opacity), mark.glow};
    };
    for (int strip = 0; strip < strips; ++strip) {
        painter.gradient(corner + vec2(0, mark.size.y * gfx::share(strip, strips)),
                         {mark.size.x, mark.size.y * gfx::share(1, strips)}, paint(strip), paint(strip + 1));
    }
}

void paint_copy(gfx::TexturePainter& painter, const parts::Mark& mark, int copy, vec2 offset, float dice) {
    using enum parts::MarkShape;
    const auto index = static_cast<std::size_t>(mark.shape == text ? static_cast<float>(copy)
                                                                   : dice * static_cast<float>(mark.colors.size()));
    const Paint paint{gfx::faded(mark.colors[index % mark.colors.size()], mark.opacity), mark.glow};
    const vec2 start = mark.at + offset;
    switch (mark.shape) {
        case rectangle: painter.rectangle(start, mark.size, paint, mark.width); break;
        case disc: painter.disc(start, mark.size.x / 2, paint); break;
        case line: painter.line(start, mark.to + offset, mark.width, paint); break;
        case gradient: paint_gradient(painter, mark, start); break;
        case noise: painter.noise(glm::max(glm::ivec2(mark.size), 1), paint, 2); break;
        case globe: paint_globe(painter, mark); break;
        case text:
            if (!mark.lines.empty() && mark.width >= 1) {
                painter.text(start, mark.lines[index % mark.lines.size()], mark.width, paint);
            }
            break;
    }
}

}  // namespace

Color color_along(const std::vector<Color>& colors, float share) {
    const float place = core::saturate(share) * static_cast<float>(colors.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    return glm::mix(colors[before], colors[std::min(before + 1, colors.size() - 1)], place - std::floor(place));
}

gfx::Texture painted(const parts::Picture& picture) {
    gfx::TexturePainter painter(picture.size, {picture.color, picture.glow});
    int seed = 0;
    for (const parts::Mark& mark : picture.marks) {
        int copies = 1;
        for (const parts::MarkRepeat& repeat : mark.repeats) {
            copies *= repeat.count;
        }
        for (int copy = 0; copy < copies; ++copy) {
            vec2 offset(0);
            int rest = copy;
            for (const parts::MarkRepeat& repeat : mark.repeats) {
                offset += repeat.step * static_cast<float>(rest % repeat.count);
                rest /= repeat.count;
            }
            if (speckle(copy, seed) < mark.keep) {
                paint_copy(painter, mark, copy, offset, speckle(copy, seed + 1));
            }
        }
        seed += 2;
    }
    return painter.build();
}

}  // namespace art
