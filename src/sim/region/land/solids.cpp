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

vec2 turned_across(vec2 local, vec2 across) {
    return across * local.x + vec2(-across.y, across.x) * local.y;
}

}  // namespace

std::span<const Solid> solids_of(const Prop& prop) {
    if (prop.made) {
        return prop.made->solids;
    }
    // The hatch is flush with the ground and plants are brushed through, so they have none.
    static const std::map<PropKind, std::vector<Solid>> solids{
        // Its door is in the middle of the long wall on -Z. The height takes in most of the roof, for the camera.
        {PropKind::house, {solid_box(7, 5.5f, 5)}},
        // Both have their doors on -Z. The mill's sails are on that side too, and must clear heads.
        {PropKind::tower, {solid_post(3, 14)}},
        {PropKind::windmill, {solid_post(2.8f, 10)}},
        {PropKind::well, {solid_post(1.1f, 2.4f)}},
        // Counter, posts and awning together. Customers stand on -Z.
        {PropKind::stall, {solid_box(3, 1.6f, 2.5f)}},
        {PropKind::lamp, {solid_post(0.14f, 3)}},
        // One length, along X.
        {PropKind::fence, {solid_box(4, 0.2f, 1)}},
        {PropKind::signpost, {solid_post(0.12f, 2)}},
        {PropKind::bench, {solid_box(1.8f, 0.55f, 0.5f)}},
        {PropKind::crate, {solid_box(0.9f, 0.9f, 0.9f)}},
        // Its origin goes at the water's edge. The deck is walked on, from 1 m behind that to 6 m out along -Z.
        {PropKind::jetty, {solid_box(2, 7, 0.25f, {0, -2.5f})}},
        {PropKind::campfire, {solid_post(0.6f, 0.5f)}},
        {PropKind::pillar, {solid_post(0.55f, 4)}},
        // Two piers, with a way 3 m wide between them along Z. The span overhead is not solid.
        {PropKind::arch, {solid_box(1, 1, 4.5f, {-2, 0}), solid_box(1, 1, 4.5f, {2, 0})}},
        // One length, along X.
        {PropKind::wall, {solid_box(5, 0.8f, 2.4f)}},
        {PropKind::standing_stone, {solid_box(1.4f, 0.8f, 3.2f)}},
        // The heap of rock that the tear rises from.
        {PropKind::rift, {solid_box(8, 2, 3)}},
        // Of a tree, only the trunk.
        {PropKind::great_oak, {solid_post(1.8f, 9)}},
        {PropKind::oak, {solid_post(0.4f, 3.5f)}},
        {PropKind::pine, {solid_post(0.3f, 4)}},
        {PropKind::fruit_tree, {solid_post(0.22f, 2.2f)}},
        {PropKind::rock, {solid_post(0.8f, 0.9f)}},
    };
    const auto found = solids.find(prop.kind);
    return found == solids.end() ? std::span<const Solid>() : found->second;
}

float girth_of(const Prop& prop) {
    float girth = 0;
    for (const Solid& solid : solids_of(prop)) {
        const float furthest =
            solid.round ? glm::length(solid.at) + solid.half.x : glm::length(glm::abs(solid.at) + solid.half);
        girth = std::max(girth, furthest);
    }
    return girth * prop.scale;
}

bool is_building(const Prop& prop) {
    constexpr std::array buildings{PropKind::house, PropKind::tower, PropKind::windmill, PropKind::well,
                                   PropKind::stall, PropKind::hatch, PropKind::arch,     PropKind::rift};
    return prop.made ? prop.made->building : std::ranges::count(buildings, prop.kind) > 0;
}

PlacedSolid::PlacedSolid(const Prop& prop, const Solid& solid)
    : across(std::cos(prop.yaw), -std::sin(prop.yaw)),
      at(prop.at + turned_across(solid.at * prop.scale, across)),
      half(solid.half * prop.scale),
      height(solid.height * prop.scale),
      round(solid.round),
      bottom(solid.bottom * prop.scale) {}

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
