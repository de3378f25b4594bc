#include "present/region/land/ground/terrain_color_map.hpp"

#include <bit>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace present {
namespace {

class ColorMapPainter {
public:
    explicit ColorMapPainter(float side) : side_(side) {
        constexpr float coarsest_texel = 0.32f;
        constexpr unsigned most_texels = 2048;
        count_ = static_cast<int>(std::min(std::bit_ceil(static_cast<unsigned>(side / coarsest_texel)), most_texels));
        covers_.resize(static_cast<std::size_t>(count_) * count_);
    }

    void mottle(float patches) {
        visit(gfx::vec2(0), side_, [patches](gfx::vec2 place, GroundCover& cover) {
            const gfx::vec2 slanted{place.x + 0.6f * place.y, place.y - 0.6f * place.x};
            cover.dry = 0.68f * art::blotches(slanted / 9.0f) + 0.32f * art::blotches(place / 2.1f);
            // Between the two thresholds of ground.glsl there is neither sort of patch.
            cover.dry = core::mix(0.48f, cover.dry, 0.3f + 0.7f * patches);
        });
    }

    /// Asks the land closely only where a glance finds a path.
    void tread_paths(const region::Land& land) {
        constexpr float stride = 1.25f;
        const int strides = static_cast<int>(side_ / stride);
        for (int index = 0; index < strides * strides; ++index) {
            const gfx::vec2 glance = gfx::vec2(index % strides, index / strides) * stride - side_ / 2;
            if (land.path_at(glance) > 0) {
                visit(glance, stride, [&](gfx::vec2 place, GroundCover& cover) {
                    cover.bare = cover.bare > 0 ? cover.bare : land.path_at(place);
                });
            }
        }
    }

    void lay_beach(const region::Land& land, const region::Pond& pond) {
        const float level = land.water_level(pond);
        visit(pond.at, 1.5f * std::max(pond.radii.x, pond.radii.y), [&](gfx::vec2 place, GroundCover& cover) {
            const float beyond = core::ramp(glm::length((place - pond.at) / pond.radii), 1.0f, 1.3f);
            const float above = land.height_at(place) - level + 0.5f * (cover.dry - 0.5f);
            cover.bare = std::max(cover.bare, (1 - core::ramp(above, 0.05f, 0.45f)) * (1 - beyond));
        });
    }

    void stamp(const GroundMark& mark) {
        constexpr float blur = 1.1f;
        const gfx::vec2 across = gfx::around(-mark.yaw);
        const float least = std::min(mark.radii.x, mark.radii.y);
        visit(mark.centre, std::max(mark.radii.x, mark.radii.y) + 2 * blur, [&](gfx::vec2 place, GroundCover& cover) {
            const gfx::vec2 offset = place - mark.centre;
            const gfx::vec2 own{glm::dot(offset, across), offset.y * across.x - offset.x * across.y};
            const float inside = 1 - glm::length(own / mark.radii);
            const float ragged =
                least * (inside + 0.3f * std::min(1.0f, 3 / least) * (art::blotches(place * 0.9f) - 0.5f));
            const float strength =
                mark.part == &GroundCover::lamplight ? core::smoothstep(inside) : core::ramp(ragged, -blur, blur);
            cover.*mark.part = std::max(cover.*mark.part, strength);
        });
    }

    /// A little grit in every field frays the edges that are cut from it.
    gfx::Texture build(gfx::Color earth) const {
        gfx::TextureData data{.size = glm::ivec2(count_), .earth = earth};
        data.texels.reserve(covers_.size());
        for (int index = 0; const GroundCover& cover : covers_) {
            const float grit = art::wobble(index++);
            const gfx::vec4 fields{cover.bare * (0.88f + 0.12f * grit), cover.dry + 0.03f * grit,
                                   cover.shade * (0.94f + 0.06f * grit), cover.lamplight};
            data.texels.emplace_back(glm::clamp(fields, 0.0f, 1.0f) * 255.0f);
        }
        return std::make_shared<const gfx::TextureData>(std::move(data));
    }

private:
    /// Every texel in the square that reaches this far from `centre`.
    template <class Visitor>
    void visit(gfx::vec2 centre, float reach, Visitor visitor) {
        const float texel = side_ / static_cast<float>(count_);
        const auto texel_at = [&](gfx::vec2 place) {
            return glm::clamp(glm::ivec2((place + side_ / 2) / texel), 0, count_ - 1);
        };
        const glm::ivec2 low = texel_at(centre - reach);
        const glm::ivec2 high = texel_at(centre + reach);
        for (int row = low.y; row <= high.y; ++row) {
            for (int column = low.x; column <= high.x; ++column) {
                visitor((gfx::vec2(column, row) + 0.5f) * texel - side_ / 2, covers_[row * count_ + column]);
            }
        }
    }

    float side_;
    int count_ = 0;
    std::vector<GroundCover> covers_;
};

}  // namespace

TerrainColorMap::TerrainColorMap(const region::Land& land, float side, std::span<const GroundMark> marks)
    : side_(side) {
    ColorMapPainter painter(side);
    painter.mottle(land.record().look.patches);
    painter.tread_paths(land);
    for (const region::Pond& pond : land.record().ponds) {
        painter.lay_beach(land, pond);
    }
    for (const GroundMark& mark : marks) {
        painter.stamp(mark);
    }
    texture_ = painter.build(gfx::rgb(land.record().look.earth));
}

GroundCover TerrainColorMap::cover_at(gfx::vec2 place) const {
    const glm::ivec2 size = texture_->size;
    const glm::ivec2 texel = glm::clamp(glm::ivec2(uv_of(place) * gfx::vec2(size)), glm::ivec2(0), size - 1);
    const gfx::vec4 fields = gfx::vec4(texture_->texels[texel.y * size.x + texel.x]) / 255.0f;
    return {fields.r, fields.g, fields.b, fields.a};
}

gfx::Color turf_color(const region::RegionLook& look, gfx::vec3 point, gfx::vec3 normal) {
    const float warmth = art::blotches(gfx::vec2(point.x, point.z) / 42.0f) + 0.015f * point.y;
    const gfx::Color grass = glm::mix(gfx::rgb(look.grass), gfx::rgb(look.dry_grass), core::smoothstep(warmth));
    return glm::mix(gfx::dimmed(grass, 0.86f), grass, core::ramp(normal.y, 0.55f, 0.9f));
}

gfx::vec3 ground_normal(const region::Land& land, gfx::vec2 place, float span) {
    const auto fall = [&](gfx::vec2 step) { return land.height_at(place - step) - land.height_at(place + step); };
    return glm::normalize(gfx::vec3(fall({span, 0}), 2 * span, fall({0, span})));
}

}  // namespace present
