#include "present/region/cast/signs.hpp"

#include "engine/core/blend.hpp"
#include "present/art/palette.hpp"

namespace present {
namespace {

/// Three numbers from -1 to 1 that follow no pattern as `index` counts up.
gfx::vec3 scatter_of(int index) {
    return 2.0f * glm::fract(437.585f * glm::sin(static_cast<float>(index) * gfx::vec3(12.99, 78.23, 37.72))) - 1.0f;
}

gfx::Color glitch_color(int index) {
    return index % 2 == 0 ? art::magenta : art::cyan;
}

}  // namespace

void fill_sign_star(gfx::DrawList& list, const gfx::Transform& plane, int count, gfx::vec2 radii, gfx::Color color) {
    const gfx::Ink ink = gfx::covering(color);
    const auto corner = [&](int index) {
        return gfx::FlatVertex{
            plane * gfx::vec3(gfx::around(gfx::turn * gfx::share(index, count)) * radii[index % 2], 0), ink};
    };
    for (int index = 0; index < count; ++index) {
        list.sprites.triangle({{{plane.origin(), ink}, corner(index), corner(index + 1)}});
    }
}

void draw_alert(gfx::DrawList& list, gfx::vec3 foot, float age) {
    const float spring = 1 - std::exp(-9 * age) * std::cos(20 * age);
    const float size = 0.75f * spring * (1 - core::ramp(age, 0.8f, 0.95f));
    if (size <= 0) {
        return;
    }
    const gfx::Transform plane = list.facing_camera(foot).rolled(-0.1f).scaled(size);
    for (const auto& [grown, color] : {std::pair{0.055f, art::ink}, {0.0f, sign_yellow}}) {
        const auto corner = [&](float x, float y) {
            return gfx::FlatVertex{plane * gfx::vec3(x + std::copysign(grown, x), y, 0), gfx::covering(color)};
        };
        list.sprites.quad({corner(-0.07f, 0.36f - grown), corner(0.07f, 0.36f - grown), corner(0.15f, 1 + grown),
                           corner(-0.15f, 1 + grown)});
        fill_sign_star(list, plane.moved({0, 0.14, 0}), 8, gfx::vec2(0.11f + grown), color);
    }
}

void draw_daze(gfx::DrawList& list, gfx::vec3 centre, float radius, float clock) {
    constexpr int stars = 3;
    for (int star = 0; star < stars; ++star) {
        const gfx::vec2 way = gfx::around(5 * clock + gfx::turn * gfx::share(star, stars)) * radius;
        const gfx::Transform plane = list.facing_camera(centre + gfx::vec3(way.x, 0, way.y)).rolled(4 * clock);
        fill_sign_star(list, plane.scaled(0.05f + 0.2f * radius), 10, {1, 0.45}, sign_yellow);
    }
}

void draw_glitches(gfx::DrawList& list, gfx::vec3 centre, float radius, float clock, int count) {
    constexpr float flakes_a_second = 1.6f;
    for (int flake = 0; flake < count; ++flake) {
        const float beat = flakes_a_second * clock + gfx::share(flake, count);
        const float life = glm::fract(beat);
        const gfx::vec3 place = centre + radius * scatter_of((static_cast<int>(beat) * count + flake) % 997);
        const float size = (0.025f + 0.025f * radius) * std::sin(gfx::pi * life);
        const gfx::vec3 across = list.camera.right() * size;
        const gfx::vec3 upward = list.camera.up() * size;
        list.sprites.patch(place + upward * (6 * life), across, upward, gfx::covering(glitch_color(flake)));
        list.sprites.patch(place + upward * (6 * life + 1) + across, across, upward,
                           gfx::covering(glitch_color(flake + 1)));
    }
}

void draw_dissolve(gfx::DrawList& list, gfx::vec3 centre, float radius, float share) {
    constexpr int pixels = 28;
    const float flight = 1 - (1 - share) * (1 - share);
    for (int pixel = 1; pixel <= pixels; ++pixel) {
        const gfx::vec3 way = scatter_of(pixel);
        const gfx::vec3 place =
            centre + radius * (way * (0.4f + 0.7f * flight) + gfx::vec3(0, (1.3f + way.y) * share * share, 0));
        const float size = (0.02f + 0.06f * radius) * core::ramp(share, 0.0f, 0.1f) * (1 - share * share);
        list.sprites.patch(place, list.camera.right() * size, list.camera.up() * size,
                           gfx::covering(pixel % 5 == 0 ? art::paper : glitch_color(pixel)));
    }
}

}  // namespace present
