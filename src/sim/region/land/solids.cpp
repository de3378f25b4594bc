#include "sim/region/land/solids.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace region {
namespace {

/// `width` is along X and `depth` along Z.
constexpr Solid solid_box(float width, float depth, float height, vec2 at = vec2(0)) {
    return {at, {width / 2, depth / 2}, height, false};
}

constexpr Solid solid_post(float radius, float height, vec2 at = vec2(0)) {
    return {at, {radius, radius}, height, true};
}

/// Its door is in the middle of the long wall on -Z. The height takes in most of the roof, for the camera's sake.
constexpr std::array house_solids{solid_box(7, 5.5f, 5)};
/// Both have their doors on -Z. The mill's sails are on that side too, and must clear heads.
constexpr std::array tower_solids{solid_post(3, 14)};
constexpr std::array windmill_solids{solid_post(2.8f, 10)};
constexpr std::array well_solids{solid_post(1.1f, 2.4f)};
/// Counter, posts and awning together. Customers stand on -Z.
constexpr std::array stall_solids{solid_box(3, 1.6f, 2.5f)};
constexpr std::array lamp_solids{solid_post(0.14f, 3)};
/// One length, along X.
constexpr std::array fence_solids{solid_box(4, 0.2f, 1)};
constexpr std::array signpost_solids{solid_post(0.12f, 2)};
constexpr std::array bench_solids{solid_box(1.8f, 0.55f, 0.5f)};
constexpr std::array crate_solids{solid_box(0.9f, 0.9f, 0.9f)};
/// Its origin goes at the water's edge. The deck is walked on, from 1 m behind that to 6 m out along -Z.
constexpr std::array jetty_solids{solid_box(2, 7, 0.25f, {0, -2.5f})};
constexpr std::array campfire_solids{solid_post(0.6f, 0.5f)};
constexpr std::array pillar_solids{solid_post(0.55f, 4)};
/// Two piers, with a way 3 m wide between them along Z. The span overhead is not solid.
constexpr std::array arch_solids{solid_box(1, 1, 4.5f, {-2, 0}), solid_box(1, 1, 4.5f, {2, 0})};
/// One length, along X.
constexpr std::array wall_solids{solid_box(5, 0.8f, 2.4f)};
constexpr std::array standing_stone_solids{solid_box(1.4f, 0.8f, 3.2f)};
/// The heap of rock that the tear rises from.
constexpr std::array rift_solids{solid_box(8, 2, 3)};
/// Of a tree, only the trunk.
constexpr std::array great_oak_solids{solid_post(1.8f, 9)};
constexpr std::array oak_solids{solid_post(0.4f, 3.5f)};
constexpr std::array pine_solids{solid_post(0.3f, 4)};
constexpr std::array fruit_tree_solids{solid_post(0.22f, 2.2f)};
constexpr std::array rock_solids{solid_post(0.8f, 0.9f)};

vec2 turned_across(vec2 local, vec2 across) {
    return across * local.x + vec2(-across.y, across.x) * local.y;
}

}  // namespace

std::span<const Solid> solids_of(PropKind kind) {
    switch (kind) {
        case PropKind::house: return house_solids;
        case PropKind::tower: return tower_solids;
        case PropKind::windmill: return windmill_solids;
        case PropKind::well: return well_solids;
        case PropKind::stall: return stall_solids;
        case PropKind::lamp: return lamp_solids;
        case PropKind::fence: return fence_solids;
        case PropKind::signpost: return signpost_solids;
        case PropKind::bench: return bench_solids;
        case PropKind::crate: return crate_solids;
        case PropKind::jetty: return jetty_solids;
        case PropKind::campfire: return campfire_solids;
        case PropKind::pillar: return pillar_solids;
        case PropKind::arch: return arch_solids;
        case PropKind::wall: return wall_solids;
        case PropKind::standing_stone: return standing_stone_solids;
        case PropKind::rift: return rift_solids;
        case PropKind::great_oak: return great_oak_solids;
        case PropKind::oak: return oak_solids;
        case PropKind::pine: return pine_solids;
        case PropKind::fruit_tree: return fruit_tree_solids;
        case PropKind::rock: return rock_solids;
        // The hatch is flush with the ground, and plants are brushed through.
        default: return {};
    }
}

float girth_of(const Prop& prop) {
    float girth = 0;
    for (const Solid& solid : solids_of(prop.kind)) {
        const float furthest =
            solid.round ? glm::length(solid.at) + solid.half.x : glm::length(glm::abs(solid.at) + solid.half);
        girth = std::max(girth, furthest);
    }
    return girth * prop.scale;
}

bool is_building(PropKind kind) {
    constexpr std::array buildings{PropKind::house, PropKind::tower, PropKind::windmill, PropKind::well,
                                   PropKind::stall, PropKind::hatch, PropKind::arch,     PropKind::rift};
    return std::ranges::count(buildings, kind) > 0;
}

PlacedSolid::PlacedSolid(const Prop& prop, const Solid& solid)
    : across(std::cos(prop.yaw), -std::sin(prop.yaw)),
      at(prop.at + turned_across(solid.at * prop.scale, across)),
      half(solid.half * prop.scale),
      height(solid.height * prop.scale),
      round(solid.round) {}

vec2 PlacedSolid::place_of(vec2 local) const {
    return at + turned_across(local, across);
}

float PlacedSolid::distance_to(vec2 place) const {
    if (round) {
        return glm::distance(place, at) - half.x;
    }
    const vec2 beyond = glm::abs(turned_across(place - at, {across.x, -across.y})) - half;
    return glm::length(glm::max(beyond, 0.0f)) + std::min(std::max(beyond.x, beyond.y), 0.0f);
}

}  // namespace region
