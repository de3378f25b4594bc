// Small built props: wells, stalls, lamps, fences, benches and the like.
#include "present/art/outdoors/props/makers.hpp"

namespace art {
namespace {

void heap_fruit(PropBuilder& builder, vec3 centre, Color color) {
    for (int fruit = 0; fruit < 5; ++fruit) {
        const vec2 out = fruit == 0 ? vec2(0) : gfx::around(1.6f * static_cast<float>(fruit)) * 0.2f;
        builder.add(Detail::fine, lump(5, 2, fruit), {color},
                    at(centre + vec3(out.x, fruit == 0 ? 0.12f : 0, out.y)).scaled(0.14f));
    }
}

/// With a pointed cap.
void drive_post(PropBuilder& builder, Detail last, const Transform& place, float thickness, float height, Color color) {
    const float radius = thickness * 0.7f;
    builder.add(last, courses({{radius, -0.8f}, {radius, height}, {0, height + 0.5f * thickness}}, 4), {color}, place);
}

}  // namespace

void build_well(PropBuilder& builder) {
    using enum Detail;
    builder.add_mottled(
        middling,
        courses(
            {{1.1f, -0.5f}, {1.05f, 0.35f}, {1.03f, 0.7f}, {1.15f, 0.72f}, {1.15f, 0.92f}, {0.8f, 0.92f}, {0.8f, 0.5f}},
            9),
        fieldstone, 0.12f);
    builder.add(middling, courses({{0.82f, 0.55f}, {0, 0.55f}}, 9), {gfx::rgb(0x2c6c9c)});
    for (const float side : {-0.95f, 0.95f}) {
        builder.add_beam(coarse, {side, 0, 0}, {side, 2.6f, 0}, 0.17f, dark_timber);
    }
    builder.add_beam(fine, {-1.2f, 1.75f, 0}, {1.2f, 1.75f, 0}, 0.14f, pale_timber);
    builder.add_beam(fine, {0, 1.75f, 0}, {0, 1.3f, 0}, 0.03f, limewash);
    builder.add_mottled(fine, courses({{0.14f, 1.05f}, {0.2f, 1.35f}, {0, 1.3f}}, 6), pale_timber, 0.1f);
    fit_roof(builder, at({0, 2.15f, 0}), {2.5f, 0.85f, 2}, gfx::rgb(0xd8623c));
    builder.settle(0.8f);
    builder.model.shade = vec2(1.5f);
    builder.model.wear = vec2(3.4f);
}

void build_stall(PropBuilder& builder) {
    using enum Detail;
    constexpr int stripes = 7;
    builder.add_mottled(coarse, gfx::box({2.9f, 1.4f, 1.4f}), pale_timber, 0.05f, at({0, 0.15f, 0}));
    builder.add(middling, gfx::box({3.1f, 0.1f, 1.6f}), {dark_timber}, at({0, 0.88f, 0}));
    for (const vec2 corner : {vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
        builder.add_beam(middling, {corner.x * 1.42f, 0, corner.y * 0.7f},
                         {corner.x * 1.42f, 2.6f + 0.2f * corner.y, corner.y * 0.7f}, 0.13f, dark_timber);
    }
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Color cloth = stripe % 2 == 0 ? gfx::rgb(0xe85048) : limewash;
        const Transform strip = at({3.4f * (gfx::share(2 * stripe + 1, 2 * stripes) - 0.5f), 2.62f, -0.1f});
        builder.add(coarse, gfx::box({3.4f / stripes, 0.04f, 2.1f}), {cloth, 0.15f}, strip.pitched(-0.28f));
        const gfx::Shape scallop =
            gfx::plate({{-0.243f, 0}, {-0.2f, -0.22f}, {0, -0.32f}, {0.2f, -0.22f}, {0.243f, 0}});
        builder.add(middling, scallop, {cloth, 0.15f}, strip.moved({0, -0.28f, -1.01f}).yawed(gfx::pi));
    }
    heap_fruit(builder, {-0.95f, 1.05f, -0.35f}, gfx::rgb(0xe84038));
    heap_fruit(builder, {0, 1.05f, -0.4f}, gfx::rgb(0xff9830));
    for (const float along : {0.7f, 0.95f, 1.2f}) {
        const gfx::Shape flask = gfx::lathe({{0.08f, 0}, {0.12f, 0.14f}, {0.04f, 0.26f}, {0.04f, 0.38f}}, 5);
        builder.add(fine, flask, {gfx::rgb(0x60c8e8), 0.4f}, at({along, 0.93f, along - 1.3f}));
    }
    builder.settle(0.8f);
    builder.model.lights.push_back({{0, 2.05f, -0.6f}, 5, 0.6f});
    builder.model.shade = {2, 1.4f};
    builder.model.wear = {3, 2.8f};
    builder.model.wear_at = {0, -1};
}

void build_lamp(PropBuilder& builder) {
    using enum Detail;
    constexpr vec3 flame{0, 2.75f, 0};
    builder.add(fine, courses({{0.24f, -0.5f}, {0.2f, 0.35f}, {0, 0.45f}}, 6), {fieldstone});
    builder.add_beam(coarse, {0, -0.5f, 0}, {0, 2.5f, 0}, 0.13f, dark_timber);
    builder.add(middling, courses({{0.07f, -0.4f}, {0.22f, -0.24f}, {0, -0.24f}}, 4), {wrought_iron}, at(flame));
    builder.add_pane(courses({{0.18f, -0.24f}, {0.27f, 0.2f}}, 4), at(flame));
    builder.add(coarse, courses({{0, 0.2f}, {0.42f, 0.17f}, {0.1f, 0.42f}, {0, 0.6f}}, 4), {wrought_iron}, at(flame));
    builder.model.lights.push_back({flame, 7.5f, 1.1f});
}

void build_fence(PropBuilder& builder, int variant) {
    using enum Detail;
    const Color wood = gfx::rgb(0xc89c68);
    for (int post = 0; post < 3; ++post) {
        const Transform place = at({1.9f * static_cast<float>(post - 1), 0, 0}).rolled(0.06f * wobble(variant, post));
        drive_post(builder, post == 1 ? fine : middling, place, 0.19f, 1, gfx::dimmed(wood, 0.82f));
    }
    for (const float height : {0.38f, 0.78f}) {
        const float sag = 0.05f * wobble(variant, static_cast<int>(10 * height));
        builder.add_beam(middling, {-2, height + sag, 0}, {2, height - sag, 0}, 0.12f, wood);
    }
    builder.model.hugs_ground = true;
}

void build_signpost(PropBuilder& builder) {
    drive_post(builder, Detail::middling, {}, 0.17f, 2.1f, dark_timber);
    const gfx::Shape finger =
        gfx::extrusion({{-0.25f, -0.14f}, {0.8f, -0.14f}, {1, 0}, {0.8f, 0.14f}, {-0.25f, 0.14f}}, 0.2f);
    for (int arm = 0; arm < 3; ++arm) {
        const auto index = static_cast<float>(arm);
        const Transform board = at({0, 1.85f - 0.36f * index, 0}).yawed(2.75f * index).rolled(0.08f * wobble(arm));
        builder.add(Detail::middling, finger, {gfx::rgb(0xe8c488)}, board);
        for (const Transform& side : {board, board.pitched(gfx::pi)}) {
            builder.add_board(Detail::fine, {-0.1f, 0}, {0.3f, 0}, 0.06f, dark_timber, side, 0.11f);
            builder.add_board(Detail::fine, {0.38f, 0}, {0.7f, 0}, 0.06f, dark_timber, side, 0.11f);
        }
    }
}

void build_bench(PropBuilder& builder) {
    builder.add(Detail::middling, gfx::box({1.8f, 0.1f, 0.55f}), {pale_timber}, at({0, 0.45f, 0}));
    builder.add(Detail::middling, gfx::box({1.8f, 0.26f, 0.07f}), {pale_timber}, at({0, 0.85f, 0.25f}).pitched(0.15f));
    for (const float side : {-0.7f, 0.7f}) {
        builder.add(Detail::middling, gfx::box({0.13f, 0.8f, 0.45f}), {dark_timber}, at({side, 0, 0}));
        builder.add_beam(Detail::fine, {side, 0.3f, 0.24f}, {side, 0.95f, 0.34f}, 0.1f, dark_timber);
    }
    builder.model.shade = {1.1f, 0.5f};
}

void build_crate(PropBuilder& builder, int variant) {
    using enum Detail;
    builder.model.shade = vec2(0.65f);
    builder.model.hugs_ground = true;
    if (variant % 3 == 1) {
        builder.add_mottled(middling,
                            courses({{0.38f, -0.1f}, {0.5f, 0.3f}, {0.5f, 0.62f}, {0.4f, 0.92f}, {0, 0.88f}}, 9),
                            pale_timber, 0.09f);
        for (const float hoop : {0.27f, 0.58f}) {
            builder.add(fine, courses({{0.515f, hoop}, {0.515f, hoop + 0.07f}}, 9), {wrought_iron});
        }
        return;
    }
    builder.add(middling, gfx::box({0.9f, 1, 0.9f}), {gfx::rgb(0xd4a468)}, at({0, 0.4f, 0}));
    for (int side = 0; side < 4; ++side) {
        const Transform face = Transform{}.yawed(gfx::turn * gfx::share(side, 4)).moved({0, 0.45f, 0.45f});
        const Color batten = gfx::dimmed(pale_timber, 0.8f);
        builder.add_board(fine, vec2(-0.38f), vec2(0.38f), 0.12f, batten, face, 0.01f);
        for (const float edge : {-0.39f, 0.39f}) {
            builder.add_board(fine, {-0.45f, edge}, {0.45f, edge}, 0.12f, batten, face, 0.01f);
            builder.add_board(fine, {edge, -0.45f}, {edge, 0.45f}, 0.12f, batten, face, 0.01f);
        }
    }
    if (variant % 3 == 2) {
        heap_fruit(builder, {0, 0.98f, 0}, gfx::rgb(0xe84038));
    }
}

/// A piece of the ship below, in the Corridor's own colours, with its lid shut and its light leaking out.
void build_hatch(PropBuilder& builder) {
    using enum Detail;
    constexpr Color hull = gfx::rgb(0x7880b8);
    builder.add_mottled(middling, courses({{1.3f, -0.3f}, {1.15f, 0.25f}, {0.95f, 0.25f}}, 12), hull, 0.08f);
    builder.add(middling, courses({{0.95f, 0.24f}, {0.85f, 0.24f}}, 12), glowing(cyan));
    builder.add_mottled(middling, courses({{0.85f, 0.24f}, {0.78f, 0.29f}, {0, 0.31f}}, 12), steel, 0.06f);
    builder.add(fine, gfx::torus(0.36f, 0.08f, 10), {amber}, at({0, 0.36f, 0}));
    builder.add_beam(fine, {-0.36f, 0.35f, 0}, {0.36f, 0.35f, 0}, 0.06f, amber);
    builder.add_beam(fine, {0, 0.35f, -0.36f}, {0, 0.35f, 0.36f}, 0.06f, amber);
    for (int bolt = 0; bolt < 6; ++bolt) {
        const Transform rim = Transform{}.yawed(gfx::turn * gfx::share(bolt, 6)).moved({0, 0.14f, 1.12f});
        builder.add(fine, gfx::box({0.24f, 0.28f, 0.3f}), {amber}, rim);
    }
    builder.model.wear = vec2(2.1f);
    builder.model.lights.push_back({{0, 0.8f, 0}, 4});
}

void build_jetty(PropBuilder& builder) {
    using enum Detail;
    constexpr int planks = 12;
    for (int plank = 0; plank < planks; ++plank) {
        const Transform place = at({0.05f * wobble(plank), 0.2f, 0.72f - 7 * gfx::share(plank, planks)});
        builder.add(middling, gfx::box({2, 0.1f, 0.53f}),
                    {gfx::dimmed(gfx::rgb(0xc89c68), 1 + 0.1f * wobble(plank, 1))}, place);
    }
    for (const float along : {0.4f, -2.7f, -5.8f}) {
        for (const float side : {-0.98f, 0.98f}) {
            builder.add(middling, courses({{0.14f, -2.5f}, {0.13f, 0.7f}, {0, 0.75f}}, 5), {dark_timber},
                        at({side, 0, along}));
        }
    }
    builder.add_pane(courses({{0.14f, 0.75f}, {0.18f, 1.05f}}, 4), at({0.98f, 0, -5.8f}));
    builder.add(middling, courses({{0.26f, 1.05f}, {0, 1.25f}}, 4), {wrought_iron}, at({0.98f, 0, -5.8f}));
    builder.model.lights.push_back({{0.98f, 0.9f, -5.8f}, 4, 0.7f});
}

void build_campfire(PropBuilder& builder) {
    using enum Detail;
    for (int stone = 0; stone < 7; ++stone) {
        const Transform place = Transform{}.yawed(gfx::turn * gfx::share(stone, 7));
        builder.add(fine, gfx::faceted(lump(4, 2, stone)), {fieldstone}, place.moved({0.55f, 0.05f, 0}).scaled(0.19f));
        if (stone % 2 == 0) {
            builder.add_beam(fine, {0.42f, 0, 0.1f}, {0, 0.35f, 0}, 0.11f, dark_timber, place);
        }
    }
    for (int tongue = 0; tongue < 4; ++tongue) {
        const vec2 out = tongue == 0 ? vec2(0) : gfx::around(2.1f * static_cast<float>(tongue)) * 0.17f;
        const Transform place = at({out.x, 0.1f, out.y}).scaled(tongue == 0 ? 1 : 0.62f);
        builder.add(middling, gfx::lathe({{0.1f, 0}, {0.24f, 0.25f}, {0.12f, 0.6f}, {0, 1}}, 5), glowing(ember), place);
        builder.touch_up(middling, [](gfx::Vertex& vertex) {
            vertex.color = glm::mix(gfx::rgb(0xfff080), gfx::rgb(0xff4820), vertex.position.y * 0.9f);
            vertex.sway = 0.22f * vertex.position.y;
        });
    }
    builder.model.smoke = {0, 1.1f, 0};
    builder.model.wear = vec2(1.9f);
    builder.model.lights.push_back({{0, 0.7f, 0}, 8, 1.5f});
}

}  // namespace art
