// Ruins, standing stones and rocks.
#include "present/art/outdoors/props/makers.hpp"
#include "present/art/outdoors/rift.hpp"

namespace art {
namespace {

constexpr Color sandstone = gfx::rgb(0xdcc8a8);
constexpr Color granite = gfx::rgb(0x9ca0b0);

/// Bevelled only where that can be seen.
void lay_block(PropBuilder& builder, Detail last, vec3 size, const Transform& place, int seed) {
    const Color color = gfx::dimmed(sandstone, 0.96f + 0.09f * wobble(seed, 3));
    const Transform askew = place.yawed(0.05f * wobble(seed, 4));
    builder.add_stone(last, gfx::box(size - 0.03f), color, askew);
}

/// Pointed leaves that hang from a broad mat and trail off. It faces the way that `from` lies along Z.
void drape_ivy(PropBuilder& builder, vec3 from, int length, int seed) {
    constexpr int leaves_a_step = 7;
    const gfx::Shape leaf_shape = gfx::plate({{0, -1}, {0.8f, 0.25f}, {0, 0.7f}, {-0.8f, 0.25f}});
    const Transform face = at(from).yawed(from.z > 0 ? 0 : gfx::pi);
    const int count = length * leaves_a_step;
    for (int leaf = 0; leaf < count; ++leaf) {
        const float down = gfx::share(leaf * leaf, count * count);
        const vec3 offset{0.55f * (1 - 0.7f * down) * wobble(seed, leaf), -0.42f * down * static_cast<float>(length),
                          0.1f + 0.06f * wobble(leaf, 2)};
        const Color green = glm::mix(gfx::rgb(0x34804c), gfx::rgb(0x8cc850), 0.5f + 0.5f * wobble(leaf, seed));
        builder.add(Detail::fine, leaf_shape, {green},
                    face.moved(offset).rolled(0.7f * wobble(leaf, 3)).pitched(-0.35f).scaled(0.22f - 0.07f * down));
    }
}

/// Tapering and askew, 3.2 m tall.
gfx::Shape menhir(int seed) {
    gfx::Shape slab = gfx::lathe({{0.8f, -1}, {0.86f, 0.9f}, {0.74f, 2.3f}, {0.48f, 3.15f}, {0, 3.3f}}, 6);
    for (int index = 0; gfx::Shape::Point & point : slab.points) {
        point.position.z *= 0.55f;
        point.position.y += 0.25f * point.position.x * wobble(seed);
        point.position.x *= 1 + 0.12f * wobble(seed, index++);
    }
    return gfx::faceted(slab);
}

}  // namespace

void build_pillar(PropBuilder& builder, int variant) {
    using enum Detail;
    const float height = pick(std::array{4.6f, 3.7f, 4.6f}, variant);
    lay_block(builder, middling, {1.25f, 1.4f, 1.25f}, at({0, -0.2f, 0}), variant);
    builder.add_stone(coarse,
                      courses({{0.55f, -0.5f}, {0.52f, 1.8f}, {0.48f, 3}, {0.45f, height}, {0, height + 0.1f}}, 8),
                      sandstone, {});
    if (height > 4) {
        lay_block(builder, middling, {1.05f, 0.25f, 1.05f}, at({0, height, 0}), variant + 1);
        lay_block(builder, coarse, {1.35f, 0.35f, 1.35f}, at({0, height + 0.28f, 0}), variant + 2);
    }
    if (variant % 3 != 0) {
        drape_ivy(builder, {0, height - 0.2f, 0.45f}, 5, variant);
    }
    builder.settle(1.5f);
    builder.model.shade = vec2(1.1f);
}

void build_arch(PropBuilder& builder, int variant) {
    using enum Detail;
    constexpr int wedges = 7;
    constexpr float spring = 4;
    for (const float side : {-2.0f, 2.0f}) {
        lay_block(builder, coarse, {1.15f, 2, 1.15f}, at({side, 0, 0}), variant);
        for (int course = 1; course < 4; ++course) {
            const vec3 size = course == 3 ? vec3(1.2f, 1, 1.2f) : vec3(1);
            lay_block(builder, coarse, size, at({side, static_cast<float>(course) + 0.5f, 0}),
                      course + static_cast<int>(side));
        }
    }
    for (int wedge = 0; wedge < wedges; ++wedge) {
        const vec2 from = gfx::around(gfx::pi * gfx::share(wedge, wedges) + 0.01f);
        const vec2 to = gfx::around(gfx::pi * gfx::share(wedge + 1, wedges) - 0.01f);
        const bool keystone = wedge == wedges / 2;
        const float outer = keystone ? 2.85f : 2.5f;
        const gfx::Shape block =
            gfx::extrusion({from * 1.5f, from * outer, to * outer, to * 1.5f}, keystone ? 1.2f : 1);
        builder.add_stone(coarse, block, gfx::dimmed(sandstone, 1 + 0.07f * wobble(wedge)), at({0, spring, 0}));
    }
    for (const float face : {-0.55f, 0.55f}) {
        drape_ivy(builder, {-3.2f * face, 5.3f, face}, 6, variant);
    }
    builder.settle(1.5f);
    builder.model.shade = {3, 1.2f};
}

void build_wall(PropBuilder& builder, int variant) {
    using enum Detail;
    lay_block(builder, coarse, {5, 1.8f, 0.85f}, at({0, -0.3f, 0}), variant);
    for (int course = 1; course <= 4; ++course) {
        // The upper courses have fallen away from one end.
        const int blocks = 4 - std::max(0, course - 2 - (variant % 3 == 1 ? 1 : 0));
        for (int block = 0; block < blocks; ++block) {
            const auto edge = [&](int index) {
                return index % 4 == 0 ? 1.25f * static_cast<float>(index)
                                      : 1.25f * static_cast<float>(index) + (course % 2 == 0 ? 0.3f : -0.3f);
            };
            const float middle = ((edge(block) + edge(block + 1)) / 2 - 2.5f) * (variant % 2 == 0 ? 1.0f : -1.0f);
            const vec3 size{edge(block + 1) - edge(block), 0.65f, 0.8f};
            lay_block(builder, middling, size, at({middle, 0.28f + 0.63f * static_cast<float>(course), 0}),
                      5 * course + block + variant);
        }
    }
    builder.only(coarse).add(gfx::box({5, 1.8f, 0.8f}), {sandstone}, at({0, 1.5f, 0}));
    drape_ivy(builder, {wobble(variant), 1.9f, 0.42f}, 4, variant);
    drape_ivy(builder, {-wobble(variant), 1.9f, -0.42f}, 3, variant);
    builder.settle(1.5f);
    builder.model.shade = {3, 1.2f};
}

void build_standing_stone(PropBuilder& builder, int variant) {
    const Color rune = pick(std::array{cyan, cyan, cyan, ours_color, theirs_color}, variant);
    builder.add_stone(Detail::coarse, menhir(variant), granite, {});
    builder.settle(2);
    // A token on a ring.
    for (const float yaw : {0.0f, gfx::pi}) {
        const Transform face = Transform{}.yawed(yaw).moved({0, 1.7f, 0.41f}).pitched(gfx::pi / 2 - 0.04f);
        builder.add(Detail::middling, courses({{0.3f, 0}, {0.22f, 0}}, 8), glowing(rune, 0.85f), face);
        builder.add(Detail::middling, courses({{0.12f, 0}, {0, 0}}, 4), glowing(rune, 0.85f),
                    face.moved({0, 0.01f, -0.27f}));
    }
    builder.model.shade = {1.3f, 0.9f};
    builder.model.lights.push_back({{0, 1.7f, -0.8f}, 3});
}

void build_rift_heap(PropBuilder& builder) {
    using enum Detail;
    constexpr Color charred = gfx::rgb(0x6c6484);
    for (int boulder = 0; boulder < 5; ++boulder) {
        const float along = 1.55f * static_cast<float>(boulder - 2);
        const Transform place = at({along, 0.6f, 0}).scaled({1.25f, 1.7f + 0.3f * wobble(boulder), 1.1f});
        builder.add_stone(coarse, gfx::faceted(lump(6, 3, boulder)), charred, place);
    }
    for (const float side : {-1.0f, 1.0f}) {
        const Color color = glm::mix(charred, side > 0 ? ours_color : theirs_color, 0.3f);
        builder.add_stone(coarse, menhir(static_cast<int>(side)), color,
                          at({side * 2.9f, 0, 0}).rolled(-0.24f * side).scaled({1.5f, 2.9f, 2}));
    }
    builder.settle(3);
    builder.model.shade = {6, 3};
    builder.model.wear = {13, 14};
    builder.model.wear_at = {0, -11};
    builder.model.landmark = true;
}

void build_rock(PropBuilder& builder, int variant) {
    const Color color = glm::mix(granite, fieldstone, speckle(variant));
    const Transform boulder = at({0, 0.2f, 0}).rolled(0.3f * wobble(variant)).scaled({0.92f, 0.78f, 0.82f});
    builder.add_stone(Detail::middling, gfx::faceted(lump(6, 3, variant)), color, boulder);
    builder.add_stone(Detail::fine, gfx::faceted(lump(5, 2, variant)), color, at({0.75f, 0, 0.45f}).scaled(0.32f));
    builder.only(Detail::coarse).add(lump(4, 2, variant), {color}, boulder);
    builder.settle(0.8f);
    builder.model.shade = vec2(1.15f);
}

}  // namespace art
