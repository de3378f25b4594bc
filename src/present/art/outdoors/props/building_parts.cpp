// The windows, doors and roofs that buildings share.
#include "present/art/outdoors/props/makers.hpp"

namespace art {
namespace {

gfx::Outline arched(float width, float height) {
    constexpr int steps = 5;
    gfx::Outline outline{{-width / 2, 0}, {width / 2, 0}};
    for (int step = 0; step <= steps; ++step) {
        outline.push_back(vec2(0, height - width / 2) + gfx::around(gfx::pi * gfx::share(step, steps)) * width / 2.0f);
    }
    return outline;
}

/// The slope that faces +Z, as overlapping courses. It is steepest at the top and flares at the eaves.
void lay_tiles(MeshBuilder& mesh, const Transform& place, vec3 size, Color color, glm::ivec2 count) {
    const float lap = count.y > 1 ? 0.11f : 0;
    const auto point = [&](float along, int course, float lift) {
        const float down = gfx::share(course, count.y);
        const float height = size.y * (1 - down - 0.2f * down * (1 - down));
        return vec3((std::clamp(along, 0.0f, 1.0f) - 0.5f) * size.x, height + lift, down * size.z / 2);
    };
    for (int course = 0; course < count.y; ++course) {
        const int stagger = count.x > 1 ? course % 2 : 0;
        for (int tile = 0; tile < count.x + stagger; ++tile) {
            const float left = gfx::share(2 * tile - stagger, 2 * count.x);
            const float right = left + gfx::share(1, count.x);
            const float tone = 1 + (count.x > 1 ? 0.08f : 0.03f) * wobble(tile, course);
            mesh.add(gfx::face({point(left, course, 0), point(left, course + 1, lap), point(right, course + 1, lap),
                                point(right, course, 0)}),
                     {gfx::dimmed(color, tone)}, place);
        }
        if (lap > 0) {
            mesh.add(gfx::face({point(0, course + 1, lap), point(0, course + 1, -0.02f), point(1, course + 1, -0.02f),
                                point(1, course + 1, lap)}),
                     {gfx::dimmed(color, 0.7f)}, place);
        }
    }
}

}  // namespace

void fit_window(PropBuilder& builder, const Transform& wall, Color shutters) {
    using enum Detail;
    constexpr vec2 glass{0.8f, 0.95f};
    builder.add_board(middling, {0, -0.1f}, {0, glass.y + 0.1f}, glass.x + 0.2f, dark_timber, wall, 0.05f);
    builder.add_pane(gfx::plate(gfx::rectangle(glass)), wall.moved({0, glass.y / 2, 0.08f}));
    builder.add_board(fine, {0, 0}, {0, glass.y}, 0.07f, dark_timber, wall, 0.1f);
    builder.add_board(fine, {-glass.x / 2, 0.55f}, {glass.x / 2, 0.55f}, 0.07f, dark_timber, wall, 0.1f);
    for (const float side : {-0.68f, 0.68f}) {
        builder.add_board(middling, {side, -0.05f}, {side, glass.y + 0.05f}, 0.36f, shutters, wall, 0.07f);
    }
    builder.add(fine, gfx::box({1.1f, 0.22f, 0.3f}), {pale_timber}, wall.moved({0, -0.2f, 0.17f}));
    builder.add_board(fine, {-0.52f, -0.02f}, {0.52f, -0.02f}, 0.16f, gfx::rgb(0x4c9440), wall, 0.24f);
    for (int bloom = 0; bloom < 4; ++bloom) {
        const vec3 place{0.27f * static_cast<float>(bloom) - 0.4f, 0.04f + 0.04f * wobble(bloom), 0.27f};
        builder.add(fine, gfx::plate(gfx::circle(0.11f, 4)), {gfx::rgb(bloom % 2 == 0 ? 0xff6878 : 0xffe070)},
                    wall.moved(place));
    }
}

void fit_porthole(PropBuilder& builder, const Transform& wall, float radius) {
    builder.add(Detail::middling, gfx::plate(gfx::circle(radius + 0.11f, 8)), {dark_timber}, wall.moved({0, 0, 0.06f}));
    builder.add_pane(gfx::plate(gfx::circle(radius, 8)), wall.moved({0, 0, 0.09f}));
    builder.add_board(Detail::fine, {0, -radius}, {0, radius}, 0.06f, dark_timber, wall, 0.11f);
    builder.add_board(Detail::fine, {-radius, 0}, {radius, 0}, 0.06f, dark_timber, wall, 0.11f);
}

void fit_door(PropBuilder& builder, const Transform& wall, Color color) {
    using enum Detail;
    builder.add(middling, gfx::plate(arched(1.55f, 2.4f)), {dark_timber}, wall.moved({0, 0, 0.13f}));
    builder.add(coarse, gfx::plate(arched(1.2f, 2.22f)), {color}, wall.moved({0, 0, 0.16f}));
    for (const float plank : {-0.2f, 0.2f}) {
        builder.add_board(fine, {plank, 0}, {plank, 2.15f}, 0.035f, gfx::dimmed(color, 0.7f), wall, 0.17f);
    }
    builder.add(fine, gfx::plate(gfx::circle(0.07f, 6)), {gfx::rgb(0xffd060)}, wall.moved({0.42f, 1.05f, 0.18f}));
    builder.add(fine, gfx::box({1.8f, 0.8f, 0.7f}), {fieldstone}, wall.moved({0, -0.32f, 0.35f}));
    builder.model.lights.push_back({wall * vec3(0, 1.6f, 1.6f), 5});
    const vec3 yard = wall * vec3(0, 0, 1.2f);
    builder.model.wear_at = {yard.x, yard.z};
    builder.model.wear = {1.4f, 2.1f};
}

void fit_roof(PropBuilder& builder, const Transform& place, vec3 size, Color color) {
    using enum Detail;
    const vec3 half = size / 2.0f;
    const glm::ivec2 tiles{std::max(2, static_cast<int>(size.x / 1.1f)), std::max(2, static_cast<int>(size.z * 0.75f))};
    for (const Transform& side : {place, place.yawed(gfx::pi)}) {
        lay_tiles(builder.only(fine), side, size, color, tiles);
        lay_tiles(builder.only(middling), side, size, color, {1, tiles.y});
        lay_tiles(builder.only(coarse), side, size, color, {1, 1});
        const float ridge = size.y * 0.88f;
        builder.add(
            middling,
            gfx::face({{-half.x, ridge, 0}, {half.x, ridge, 0}, {half.x, -0.05f, half.z}, {-half.x, -0.05f, half.z}}),
            {gfx::dimmed(dark_timber, 0.8f)}, side);
        const float verge = 0.1f + 0.03f * size.z;
        for (const float end : {-half.x, half.x}) {
            builder.add_beam(middling, {end, size.y * 0.95f, 0}, {end, -0.06f, half.z}, verge, dark_timber, side);
        }
    }
    builder.add(middling, gfx::box({size.x + 0.4f, 0.22f, 0.26f}), {gfx::dimmed(color, 0.75f)},
                place.moved({0, size.y, 0}));
}

}  // namespace art
