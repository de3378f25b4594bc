#include "sim/region/land/ground/relief.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/core/blend.hpp"

namespace region {
namespace {

/// As shares of the region's size, how far the cliffs' foot wanders out from a rounded square, and in.
constexpr float deepest_bay = 0.03f;
constexpr float longest_headland = 0.055f;
/// From the back of a bay to the region's side.
constexpr float least_rim = 5;
/// A face of at least 9 m in 6 m is half as steep again as can be stood on.
constexpr float cliff_run = 6;
constexpr float cliff_height = 12;
constexpr float cliff_variety = 3;

float ripple_node(glm::ivec2 node, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(node.x) * 0x9e3779b1u + static_cast<std::uint32_t>(seed);
    bits = (bits ^ (bits >> 15)) * 0x85ebca6bu + static_cast<std::uint32_t>(node.y) * 0xc2b2ae35u;
    bits = (bits ^ (bits >> 13)) * 0x27d4eb2fu;
    return static_cast<float>((bits ^ (bits >> 16)) & 0xffffu) / 0x8000 - 1;
}

float hill_at(const Hill& hill, vec2 place) {
    const float share = glm::distance(place, hill.at) / hill.radius;
    return hill.height * (1 - core::smoothstep(core::ramp(share, hill.plateau, 1.0f)));
}

/// How far the cliffs come in at a place on the rounded square. They stand back from spots.
float headland_at(const RegionDef& record, vec2 edge) {
    const float broad = ripple_at(edge + 900.0f, 38, record.seed);
    const float narrow = ripple_at(edge + 700.0f, 13, record.seed);
    const float share = std::clamp(0.95f * broad + 0.3f * narrow, -1.0f, 1.0f);
    if (share < 0) {
        return share * deepest_bay * record.size;
    }
    const float longest = longest_headland * record.size;
    float allowed = 1;
    for (const Spot& spot : record.spots) {
        const float room = glm::distance(spot.at, edge) - spot.radius;
        allowed = std::min(allowed, core::ramp(room, longest, 2.5f * longest));
    }
    return share * longest * allowed;
}

}  // namespace

float ripple_at(vec2 place, float wavelength, int seed) {
    // Turned off the axes, so that the humps do not line up with the map.
    const vec2 steps = vec2(0.8f * place.x + 0.6f * place.y, 0.8f * place.y - 0.6f * place.x) / wavelength;
    const glm::ivec2 low(glm::floor(steps));
    const vec2 within = steps - vec2(low);
    const auto along_row = [&](int row) {
        return core::mix(ripple_node(low + glm::ivec2(0, row), seed), ripple_node(low + glm::ivec2(1, row), seed),
                         core::smoothstep(within.x));
    };
    return core::mix(along_row(0), along_row(1), core::smoothstep(within.y));
}

float relief_at(const RegionDef& record, vec2 place) {
    const float swell = ripple_at(place, 36, record.seed) + 0.3f * ripple_at(place + 500.0f, 13, record.seed);
    float height = record.roughness * swell;
    for (const Hill& hill : record.hills) {
        height += hill_at(hill, place);
    }
    return height;
}

float past_edge(const RegionDef& record, vec2 place) {
    const float half_side = record.size / 2 - std::max(0.065f * record.size, deepest_bay * record.size + least_rim);
    const float rounding = 0.3f * half_side;
    const vec2 beyond = glm::abs(place) - (half_side - rounding);
    const float past = glm::length(glm::max(beyond, 0.0f)) + std::min(std::max(beyond.x, beyond.y), 0.0f) - rounding;
    // Read where the line from the middle meets the edge, so that a face is as steep in a bay as on a headland.
    const vec2 along_edge = place * (half_side / std::max(half_side + past, 1.0f));
    return past + headland_at(record, along_edge);
}

float rim_at(const RegionDef& record, vec2 place) {
    const float past = past_edge(record, place);
    const float apron = 1.5f * core::smoothstep(core::ramp(past, -6.0f, 2.0f));
    if (past <= 0) {
        return apron;
    }
    const float face = cliff_height + cliff_variety * ripple_at(place + 300.0f, 27, record.seed);
    const float uplands = 13 + 10 * ripple_at(place + 100.0f, 48, record.seed);
    return apron + face * core::smoothstep(past / cliff_run) +
           uplands * core::smoothstep(core::ramp(past, cliff_run / 2, 50.0f));
}

}  // namespace region
