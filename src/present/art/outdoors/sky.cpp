#include "present/art/outdoors/sky.hpp"

#include <array>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace art {
namespace {

constexpr float moon_radius = 0.034f;

/// The upper half of an oval that stands on `foot`.
void add_billow(MeshBuilder& cloud, vec3 foot, vec2 radii, Color top, Color bottom) {
    constexpr int steps = 8;
    gfx::Outline outline;
    for (int step = 0; step <= steps; ++step) {
        outline.push_back(gfx::around(gfx::pi * gfx::share(step, steps)) * radii);
    }
    cloud.add(gfx::plate(outline), glowing(top), at(foot)).touch_up([&](gfx::Vertex& vertex) {
        vertex.color = glm::mix(bottom, top, core::ramp(vertex.position.y, 0.0f, radii.y * 0.8f));
    });
}

void add_craters(MeshBuilder& moon, Color face) {
    for (const vec3 crater :
         {vec3(-0.012f, 0.01f, 0.009f), vec3(0.013f, -0.003f, 0.006f), vec3(-0.003f, -0.018f, 0.005f)}) {
        moon.add(gfx::plate(gfx::circle(crater.z, 9)), glowing(face * Color(0.87, 0.89, 0.96, 1)),
                 at({crater.x, crater.y, -0.995f}));
    }
}

/// What lies between two halves of ovals that share their ends, on the Y axis. `widths` are along X.
gfx::Shape lune(vec2 widths, float height) {
    constexpr int steps = 12;
    gfx::Shape shape;
    for (int step = 0; step < steps; ++step) {
        const auto corner = [&](int index, float width) {
            return vec3(gfx::around(gfx::pi * (gfx::share(index, steps) - 0.5f)) * vec2(width, height), 0);
        };
        gfx::add_face(shape, {corner(step, widths.x), corner(step, widths.y), corner(step + 1, widths.y)});
        gfx::add_face(shape, {corner(step, widths.x), corner(step + 1, widths.y), corner(step + 1, widths.x)});
    }
    return shape;
}

/// Banded, shaded toward one limb, and with rings that pass before it and behind.
void add_ringed_planet(MeshBuilder& planet, Color face) {
    constexpr std::array tones{0.78f, 0.95f, 0.84f, 1.0f, 0.9f, 1.04f, 0.8f, 0.97f, 0.88f, 1.0f};
    constexpr int bands = tones.size();
    constexpr int ring_steps = 28;
    const Transform tilted = at({0, 0, -1}).rolled(0.38f);
    for (int band = 0; band < bands; ++band) {
        // Bands sag toward the middle, as the rings do, since the planet is seen from a little above.
        const auto corner = [&](int row, int column) {
            const vec2 limb = gfx::around(gfx::pi * (gfx::share(row, bands) - 0.5f)) * moon_radius;
            const vec2 round = gfx::around(gfx::pi * (1 - gfx::share(column, 6)));
            return vec3(limb.x * round.x, limb.y - 0.16f * limb.x * round.y * limb.x / moon_radius, 0);
        };
        gfx::Shape strip;
        for (int column = 0; column < 6; ++column) {
            gfx::add_face(strip, {corner(band, column), corner(band, column + 1), corner(band + 1, column + 1)});
            gfx::add_face(strip, {corner(band, column), corner(band + 1, column + 1), corner(band + 1, column)});
        }
        planet.add(strip, glowing(gfx::dimmed(face, tones[band])), tilted).touch_up([](gfx::Vertex& vertex) {
            const float shade = core::ramp(vertex.position.x - 0.5f * vertex.position.y, -0.01f, 0.04f);
            vertex.color *= glm::mix(Color(1), Color(0.36, 0.38, 0.62, 1), shade);
        });
    }
    for (const vec3 ring : {vec3(1.35, 1.72, 0.72), vec3(1.82, 2.15, 0.98)}) {
        const auto corner = [&](int step, float radius) {
            const vec2 round = gfx::around(gfx::turn * gfx::share(step, ring_steps));
            return vec3(round * vec2(1, 0.24) * radius * moon_radius, -0.01f * round.y);
        };
        gfx::Shape band;
        for (int step = 0; step < ring_steps; ++step) {
            gfx::add_face(
                band, {corner(step, ring.x), corner(step, ring.y), corner(step + 1, ring.y), corner(step + 1, ring.x)});
        }
        planet.add(band, glowing(gfx::dimmed(glm::mix(face, Color(1), 0.35f), ring.z)), tilted);
    }
}

}  // namespace

Mesh sky_dome(const Daylight& light) {
    constexpr std::uint32_t sides = 20;
    gfx::MeshData dome;
    for (const float height : {0.0f, 0.03f, 0.1f, 0.19f, 0.38f, 0.6f, 1.0f}) {
        const auto ring = static_cast<std::uint32_t>(dome.vertices.size());
        for (std::uint32_t side = 0; side < sides; ++side) {
            const vec2 level =
                gfx::around(gfx::turn * static_cast<float>(side) / sides) * std::sqrt(1 - height * height);
            const vec3 direction{level.x, height, level.y};
            dome.vertices.push_back(
                {direction, -direction, height > 0 ? sky_color(light, direction) : light.air.fog, 1});
            if (ring > 0) {
                const std::uint32_t here = ring + side;
                const std::uint32_t next = ring + (side + 1) % sides;
                dome.indices.insert(dome.indices.end(), {here, here - sides, next, next, here - sides, next - sides});
            }
        }
    }
    return std::make_shared<const gfx::MeshData>(std::move(dome));
}

Mesh cumulus(int seed) {
    constexpr Color lit{1};
    constexpr Color middling = gfx::rgb(0xeef0fa);
    constexpr Color underside = gfx::rgb(0xd0dcf4);
    constexpr int billows = 5;
    MeshBuilder cloud;
    // The front row comes first, and hides the feet of the taller one behind.
    for (int billow = 0; billow < billows; ++billow) {
        const float across = 2 * gfx::share(billow, billows - 1) - 1;
        const float radius = 0.02f + 0.012f * speckle(seed, billow);
        const vec3 foot{across * 0.075f, 0, -0.99f + 0.001f * static_cast<float>(billow)};
        add_billow(cloud, foot, {radius * 1.25f, radius * (0.85f - 0.3f * std::abs(across))}, middling, underside);
    }
    for (int billow = 0; billow < 3; ++billow) {
        const float across = static_cast<float>(billow - 1) + 0.3f * wobble(seed, billow + 9);
        const float radius = (0.045f + 0.012f * wobble(seed, billow + 5)) * (1 - 0.25f * std::abs(across));
        const vec3 foot{across * 0.042f, 0.001f, -1 - 0.001f * static_cast<float>(billow)};
        add_billow(cloud, foot, {radius * 0.9f, radius * 1.1f}, lit, middling);
    }
    return cloud.build();
}

Mesh cloud_streaks(int seed) {
    constexpr int streaks = 3;
    MeshBuilder cloud;
    for (int streak = 0; streak < streaks; ++streak) {
        const auto row = static_cast<float>(streak);
        const vec3 foot{0.045f * wobble(seed, streak), 0.0065f * row, -0.99f - 0.002f * row};
        const vec2 radii{0.13f - 0.03f * row + 0.02f * wobble(seed, streak + 4), 0.013f};
        add_billow(cloud, foot, radii, Color(1), gfx::rgb(0xd0dcf4));
    }
    return cloud.build();
}

Mesh sun_disc() {
    return MeshBuilder().add(gfx::plate(gfx::circle(0.036f, 24)), glowing(gfx::rgb(0xfffbe0)), at({0, 0, -1})).build();
}

Mesh moon_disc(const region::MoonLook& look) {
    const Color face = gfx::rgb(look.color);
    MeshBuilder moon;
    if (look.shape == region::MoonShape::ringed) {
        add_ringed_planet(moon, face);
    } else if (look.shape == region::MoonShape::crescent) {
        moon.add(lune(vec2(0.4, 1) * moon_radius, moon_radius), glowing(face), at({0, 0, -1}).rolled(-0.5f));
    } else {
        moon.add(gfx::plate(gfx::circle(moon_radius, 24)), glowing(face), at({0, 0, -1}));
        add_craters(moon, face);
    }
    return moon.build();
}

Mesh sky_halo() {
    const gfx::Shape rings = gfx::lathe({{0.15f, 0}, {0.085f, 0}, {0.05f, 0}, {0.03f, 0}, {0, 0}}, 16);
    return MeshBuilder()
        .add(rings, glowing(Color(1)), at({0, 0, -1.025f}).pitched(gfx::pi / 2))
        .touch_up([](gfx::Vertex& vertex) {
            const float nearness = 1 - core::ramp(glm::length(vec2(vertex.position)), 0.03f, 0.15f);
            vertex.color.a = 0.5f * nearness * nearness * nearness;
        })
        .build();
}

Mesh star_field(int seed) {
    constexpr int count = 230;
    MeshBuilder field;
    for (int star = seed * count; star < (seed + 1) * count; ++star) {
        const float rise = speckle(star, 1);
        const float size = 0.0013f + 0.002f * std::pow(speckle(star, 2), 4.0f);
        const Color color = glm::mix(gfx::rgb(0xb0c8ff), gfx::rgb(0xfff0d0), speckle(star, 3));
        const Transform bearing = Transform{}.yawed(gfx::turn * speckle(star, 4));
        field.add(gfx::plate(gfx::circle(size, 4)), glowing(gfx::faded(color, 0.5f + 0.5f * speckle(star, 5))),
                  bearing.pitched(0.07f + 1.1f * rise * rise).moved({0, 0, -1}));
    }
    return field.build();
}

}  // namespace art
