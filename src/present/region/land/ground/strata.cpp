#include "present/region/land/ground/strata.hpp"

#include <algorithm>
#include <array>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace present {
namespace {

constexpr auto strata_table = std::to_array<Stratum>({
    {0, 3.1f, false},
    {3.1f, 3.9f, true},
    {3.9f, 5.7f, false},
    {5.7f, 9.2f, false},
    {9.2f, 10.7f, true},
    {10.7f, 13.3f, false},
    {13.3f, 14.1f, true},
    {14.1f, 15.3f, false},
    {15.3f, 18.6f, false},
    {18.6f, 20.4f, true},
    {20.4f, 23.2f, false},
    {23.2f, 24, true},
    {24, 27.4f, false},
    {27.4f, 28.9f, false},
    {28.9f, 29.9f, true},
    {29.9f, strata_period, false},
});

/// From -1 to 1, in straight runs between `count` corners, and the same at 0 as at 1.
float jagged_line(float share, int count, int seed) {
    const float steps = glm::fract(share) * static_cast<float>(count);
    const int corner = static_cast<int>(steps);
    return glm::mix(art::wobble(corner % count, seed), art::wobble((corner + 1) % count, seed), glm::fract(steps));
}

/// How far it is to the nearest of a bed's upright cracks.
float distance_to_joint(float share, int seed) {
    constexpr int joints = 4;
    const float steps = glm::fract(share + art::speckle(seed, 5)) * joints;
    const float joint = 0.5f + 0.3f * art::wobble(static_cast<int>(steps), seed + 60);
    return std::abs(glm::fract(steps) - joint) * strata_period / joints;
}

/// Each field is a distance from the edge that will be cut from it, so that edges are straight between texels.
gfx::vec4 strata_fields(float share, float level) {
    constexpr int count = strata_table.size();
    const auto top_of = [&](int bed) {
        const int own = (bed + count) % count;
        const float periods = std::floor(gfx::share(bed, count));
        return strata_table.at(own).top + periods * strata_period + 0.3f * jagged_line(share, 14 + own % 5, own);
    };
    int bed = -1;
    while (level > top_of(bed)) {
        ++bed;
    }
    const int own = (bed + count) % count;
    const float below_top = top_of(bed) - level;
    const float above_bottom = level - top_of(bed - 1);
    const auto pale = [&](int other) { return strata_table.at((other + count) % count).pale; };

    const float to_other_color =
        std::min(pale(bed + 1) == pale(bed) ? 1 : below_top, pale(bed - 1) == pale(bed) ? 1 : above_bottom);
    const float paleness = 0.5f + (pale(bed) ? 1.5f : -1.5f) * to_other_color;

    const float slanted = share + 0.5f * art::wobble(own, 7) * below_top / strata_period;
    const float lit_edge = 0.3f * (1 - core::ramp(below_top, 0.0f, 0.9f));
    const float facet = 0.43f + lit_edge + 0.36f * jagged_line(slanted, 21 + own % 5, own + 20);

    // The shadow under each bed swells and dies out, and cracks taper downward.
    const auto shadow_under = [&](int above) {
        return 0.02f + 0.4f * jagged_line(share, 13, (above + count) % count + 40);
    };
    const auto within = [](float depth, float width) { return std::min(width - depth, depth + 0.06f); };
    const float joint = 0.17f - 0.085f * below_top -
                        distance_to_joint(slanted + 0.003f * jagged_line(level / strata_period, 48, 90), own);
    const float shadow =
        std::max({within(below_top, shadow_under(bed)), within(-above_bottom, shadow_under(bed - 1)), joint});
    return {paleness, facet, 0.5f + 2 * shadow, 0};
}

}  // namespace

std::span<const Stratum> strata() {
    return strata_table;
}

float strata_level(gfx::vec3 point) {
    return point.y + 0.07f * point.x + 0.04f * point.z;
}

gfx::Color stratum_color(const region::RegionLook& look, bool pale) {
    const gfx::Color rock = gfx::rgb(look.rock);
    // Sand between beds of stone, or snow between beds of ice.
    const gfx::Color earth = gfx::rgb(look.earth);
    const gfx::Color turf = gfx::rgb(look.dry_grass);
    const gfx::Color paler = glm::length(earth) > glm::length(turf) ? earth : turf;
    return pale ? gfx::dimmed(glm::mix(rock, paler, 0.4f), 1.08f) : rock;
}

gfx::Texture strata_map(const region::RegionLook& look) {
    constexpr int side = 256;
    gfx::TextureData data{.size = glm::ivec2(side), .earth = stratum_color(look, true)};
    data.texels.reserve(static_cast<std::size_t>(side) * side);
    for (int index = 0; index < side * side; ++index) {
        const gfx::vec2 uv = (gfx::vec2(index % side, index / side) + 0.5f) / static_cast<float>(side);
        data.texels.emplace_back(glm::clamp(strata_fields(uv.x, uv.y * strata_period), 0.0f, 1.0f) * 255.0f);
    }
    return std::make_shared<const gfx::TextureData>(std::move(data));
}

gfx::vec2 strata_uv(gfx::vec3 point, gfx::vec3 facing) {
    // Level rock, as at a cliff's foot, would smear from the side just as a face does from above.
    if (constexpr float level = 0.88f; facing.y > level) {
        return gfx::vec2(point.x, point.z) / strata_period;
    }
    return gfx::vec2(std::abs(facing.x) > std::abs(facing.z) ? point.z : point.x, strata_level(point)) / strata_period;
}

}  // namespace present
