// Trees and bushes. A crown is a heap of clumps, each dark beneath and sunlit on top like a dab of paint.
#include <algorithm>
#include <span>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/props/makers.hpp"

namespace art {
namespace {

constexpr Color bark = gfx::rgb(0x9c744c);

struct LeafColors {
    unsigned shaded;
    unsigned sunlit;
};

constexpr LeafColors summer_leaves{0x2c7448, 0x90c844};
constexpr LeafColors deep_leaves{0x24684c, 0x64b04c};
constexpr LeafColors lime_leaves{0x488440, 0xc4d44c};
constexpr LeafColors amber_leaves{0xac5430, 0xfcb840};
constexpr LeafColors blossom_leaves{0xc8649c, 0xffd4dc};

struct Clump {
    vec3 centre;
    float radius;
};

constexpr vec3 clump_squash{1, 0.8f, 1};

/// One clump on top, and `count` in a ring below it.
std::vector<Clump> heap_of_clumps(const Clump& whole, int count, int seed) {
    std::vector<Clump> clumps{{whole.centre + vec3(0, 0.3f * whole.radius, 0), 0.7f * whole.radius}};
    for (int index = 0; index < count; ++index) {
        const vec2 out = gfx::around(gfx::turn * gfx::share(index, count) + 0.3f * wobble(seed, index)) * 0.56f;
        const vec3 offset{out.x, -0.16f + 0.15f * wobble(seed, index + 10), out.y};
        clumps.push_back(
            {whole.centre + offset * whole.radius, whole.radius * (0.5f + 0.07f * wobble(seed, index + 20))});
    }
    return clumps;
}

/// Drops the triangles that lie inside other clumps, which a software driver would pay for unseen.
gfx::Shape outer_leaves(gfx::Shape ball, const Clump& own, std::span<const Clump> clumps) {
    const auto buried = [&](std::span<const std::uint32_t> corners) {
        return std::ranges::any_of(clumps, [&](const Clump& other) {
            return &other != &own && std::ranges::all_of(corners, [&](std::uint32_t corner) {
                const vec3 offset =
                    (own.centre - other.centre) / clump_squash + ball.points[corner].position * own.radius;
                return glm::length(offset) < 0.85f * other.radius;
            });
        });
    };
    std::vector<std::uint32_t> kept;
    for (std::size_t first = 0; first < ball.indices.size(); first += 3) {
        if (const auto corners = std::span(ball.indices).subspan(first, 3); !buried(corners)) {
            kept.insert(kept.end(), corners.begin(), corners.end());
        }
    }
    ball.indices = kept;
    return ball;
}

/// `facets` is the sides and rings of each clump.
void add_leaves(MeshBuilder& mesh, std::span<const Clump> clumps, const Clump& whole, LeafColors leaves,
                glm::ivec2 facets) {
    for (int seed = 0; const Clump& clump : clumps) {
        const gfx::Shape ball = outer_leaves(lump(facets.x, facets.y, ++seed), clump, clumps);
        mesh.add(ball, {}, at(clump.centre).scaled(clump_squash * clump.radius)).touch_up([&](gfx::Vertex& vertex) {
            const vec3 outward = (vertex.position - whole.centre) / whole.radius;
            const float dapple =
                0.14f * wobble(static_cast<int>(vertex.position.x * 40), static_cast<int>(vertex.position.z * 40));
            const float sunlit = core::saturate(0.4f + 0.42f * vertex.normal.y + 0.32f * outward.y + dapple);
            vertex.color = glm::mix(gfx::rgb(leaves.shaded), gfx::rgb(leaves.sunlit), sunlit);
            vertex.normal = glm::normalize(vertex.normal + 0.6f * outward + vec3(0, 0.3f, 0));
            vertex.sway = std::min(0.05f * whole.radius, 0.25f) * (1 + outward.y);
        });
    }
}

std::vector<Clump> add_crown(PropBuilder& builder, const Clump& whole, int count, LeafColors leaves, int seed) {
    std::vector<Clump> clumps = heap_of_clumps(whole, count, seed);
    add_leaves(builder.only(Detail::fine), clumps, whole, leaves, {7, 3});
    add_leaves(builder.only(Detail::middling), clumps, whole, leaves, {5, 2});
    add_leaves(builder.only(Detail::coarse), {&whole, 1}, whole, leaves, {5, 2});
    builder.model.crown = gfx::vec4(whole.centre, whole.radius);
    builder.model.shade = vec2(whole.radius);
    return clumps;
}

/// Flared at the root.
void add_trunk(PropBuilder& builder, float radius, float height) {
    const std::vector<vec2> profile{
        {radius * 1.9f, -0.6f}, {radius * 1.05f, radius}, {radius * 0.8f, height * 0.5f}, {radius * 0.75f, height}};
    builder.only(Detail::fine).add(courses(profile, 6), {bark});
    builder.only(Detail::middling).add(gfx::lathe({{radius * 1.3f, -footing}, {radius * 0.7f, height}}, 4), {bark});
    builder.only(Detail::coarse).add(gfx::lathe({{radius * 1.6f, -footing}, {radius * 0.7f, height}}, 3), {bark});
}

void add_bough(PropBuilder& builder, Detail last, vec3 from, vec3 to, float radius) {
    const vec3 elbow = glm::mix(from, to, vec3(0.6f, 0.4f, 0.6f));
    builder.add(last, gfx::tube({{from, radius}, {elbow, radius * 0.7f}, {to, radius * 0.45f}}, 5), {bark});
}

void hang_fruit(PropBuilder& builder, std::span<const Clump> clumps, int each, float size, Color color) {
    for (int seed = 0; const Clump& clump : clumps) {
        for (int fruit = 0; fruit < each; ++fruit) {
            const float bearing = std::atan2(clump.centre.z, clump.centre.x) + 2.2f * (gfx::share(fruit, each) - 0.35f);
            const vec2 out = gfx::around(bearing);
            const vec3 way = glm::normalize(vec3(out.x, 0.25f + 0.6f * wobble(++seed), out.y));
            builder.add(Detail::fine, lump(5, size > 0.1f ? 2 : 1, seed), {color, 0.2f},
                        at(clump.centre + way * clump_squash * clump.radius).scaled(size));
        }
    }
}

/// A skirt of boughs with a ragged hem.
void add_pine_tier(MeshBuilder& mesh, vec2 heights, float radius, int sides, LeafColors leaves, bool lined) {
    std::vector<vec2> profile{{radius, heights.x}, {0, heights.y}};
    if (lined) {
        profile.insert(profile.begin(), {0, heights.x + 0.5f});
    }
    int index = 0;
    mesh.add(gfx::lathe(profile, sides), {}, Transform{}.yawed(heights.x)).touch_up([&](gfx::Vertex& vertex) {
        const bool hem = glm::length(vec2(vertex.position.x, vertex.position.z)) > radius / 2;
        const bool notch = hem && lined && index++ % 2 == 1;
        vertex.position = notch ? vertex.position * vec3(0.76f, 1, 0.76f) + vec3(0, 0.22f, 0) : vertex.position;
        const float sunlit = (hem ? 0.7f : 0.0f) - (notch ? 0.3f : 0.0f) + 0.035f * vertex.position.y;
        vertex.color = glm::mix(gfx::rgb(leaves.shaded), gfx::rgb(leaves.sunlit), sunlit);
        vertex.normal = glm::normalize(vertex.normal + vec3(0, 0.5f, 0));
        vertex.sway = 0.018f * vertex.position.y;
    });
}

}  // namespace

void grow_great_oak(PropBuilder& builder) {
    using enum Detail;
    constexpr int limbs = 6;
    constexpr Clump whole{{0, 15.5f, 0}, 13};
    builder.add_mottled(
        coarse, courses({{2.6f, -footing}, {1.9f, 0.8f}, {1.6f, 3}, {1.6f, 6}, {2.1f, 8.5f}, {1, 15}}, 9), bark, 0.08f);
    std::vector<Clump> clumps = heap_of_clumps({{0, 18.5f, 0}, 7.5f}, 4, 9);
    for (int limb = 0; limb < limbs; ++limb) {
        const vec2 level = gfx::around(gfx::turn * gfx::share(limb, limbs));
        const vec3 out{level.x, 0, level.y};
        const vec3 tip = out * 8.2f + vec3(0, 13.2f + 1.3f * wobble(limb), 0);
        add_bough(builder, coarse, out * 0.6f + vec3(0, 6, 0), tip, 1.05f);
        add_bough(builder, middling, out * 0.9f + vec3(0, 2.2f, 0), out * 2.5f - vec3(0, 0.5f, 0), 0.8f);
        std::ranges::copy(heap_of_clumps({tip, 5.2f}, 3, limb), std::back_inserter(clumps));
        const vec3 lantern = out * 4.9f + vec3(0, 6 + 0.7f * wobble(limb, 1), 0);
        builder.add_beam(middling, lantern, {lantern.x, 9, lantern.z}, 0.04f, wrought_iron);
        builder.add_pane(lump(5, 2, limb), at(lantern).scaled(0.28f));
        builder.model.lights.push_back({lantern, 6, 1.1f});
    }
    builder.settle(4);
    add_leaves(builder.only(fine), clumps, whole, summer_leaves, {8, 4});
    add_leaves(builder.only(middling), clumps, whole, summer_leaves, {5, 2});
    add_leaves(builder.only(coarse), clumps, whole, summer_leaves, {5, 2});
    builder.model.shade = vec2(11);
    builder.model.wear = vec2(3.6f);
    builder.model.landmark = true;
}

void grow_oak(PropBuilder& builder, int variant) {
    const std::array kinds{summer_leaves, deep_leaves, amber_leaves,  summer_leaves, lime_leaves, deep_leaves,
                           summer_leaves, lime_leaves, summer_leaves, deep_leaves,   lime_leaves, summer_leaves};
    const Clump whole{{0, 5.7f + 0.5f * wobble(variant), 0}, 3.1f};
    add_trunk(builder, 0.4f, whole.centre.y - 0.6f);
    for (const float side : {-1.0f, 1.0f}) {
        add_bough(builder, Detail::fine, {0, 2.6f + 0.3f * side, 0}, {1.7f * side, 4.9f, 0.4f}, 0.22f);
    }
    builder.settle(2);
    add_crown(builder, whole, 5, pick(kinds, variant), variant);
}

void grow_pine(PropBuilder& builder, int variant) {
    using enum Detail;
    constexpr int tiers = 4;
    constexpr float lowest = 2.5f;
    const LeafColors leaves =
        pick(std::array<LeafColors, 3>{{{0x1c5048, 0x4c9c5c}, {0x205454, 0x489478}, {0x285840, 0x6ca850}}}, variant);
    const float top = 10 + wobble(variant);
    add_trunk(builder, 0.3f, lowest + 1);
    builder.settle(2);
    for (int tier = 0; tier < tiers; ++tier) {
        const float up = gfx::share(tier, tiers);
        const vec2 heights{glm::mix(lowest, top - 0.8f, up),
                           tier == tiers - 1 ? top : glm::mix(lowest, top, up + 0.45f)};
        add_pine_tier(builder.only(fine), heights, 2.6f - 1.9f * up, 12, leaves, true);
        add_pine_tier(builder.only(middling), heights, 2.4f - 1.75f * up, 6, leaves, false);
    }
    add_pine_tier(builder.only(coarse), {lowest, top - 1.8f}, 2.4f, 5, leaves, false);
    add_pine_tier(builder.only(coarse), {top - 4.4f, top}, 1.5f, 4, leaves, false);
    builder.model.crown = gfx::vec4(0, 4.2f, 0, 2.2f);
    builder.model.shade = vec2(2.3f);
}

void grow_fruit_tree(PropBuilder& builder, int variant) {
    const bool in_blossom = variant % 3 == 0;
    add_trunk(builder, 0.22f, 3);
    for (const float side : {-1.0f, 1.0f}) {
        add_bough(builder, Detail::fine, {0, 1.3f, 0}, {0.3f, 3, side}, 0.13f);
    }
    builder.settle(1.5f);
    const std::vector<Clump> clumps =
        add_crown(builder, {{0, 3.4f, 0}, 1.9f}, 4, in_blossom ? blossom_leaves : lime_leaves, variant);
    if (!in_blossom) {
        hang_fruit(builder, clumps, 3, 0.17f, gfx::rgb(0xf03c34));
    }
}

void grow_bush(PropBuilder& builder, int variant) {
    const Clump whole{{0, 0.4f, 0}, 0.95f};
    const LeafColors leaves = variant % 2 == 0 ? summer_leaves : deep_leaves;
    const std::vector<Clump> clumps = heap_of_clumps(whole, 3, variant);
    add_leaves(builder.only(Detail::fine), clumps, whole, leaves, {6, 3});
    add_leaves(builder.only(Detail::middling), {&whole, 1}, whole, leaves, {5, 2});
    if (variant % 3 != 2) {
        hang_fruit(builder, clumps, 2, 0.08f, gfx::rgb(variant % 3 == 0 ? 0xffc0dc : 0xfff8e8));
    }
    builder.model.shade = vec2(1.1f);
}

}  // namespace art
