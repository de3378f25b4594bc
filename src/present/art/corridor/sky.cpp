#include "present/art/corridor/sky.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/random.hpp"

namespace art {
namespace {

/// Just beyond the far bulkhead.
constexpr float dome_radius = 110;
constexpr Color void_color = gfx::rgb(0x070720);

/// A plane that faces the camera, turned `right` and `up` radians from dead ahead. Its unit spans about a radian.
Transform bearing(float right, float up, float distance) {
    return Transform{}.yawed(-right).pitched(up).moved({0, 0, -distance}).scaled(distance);
}

Transform planet_place() {
    return bearing(0.56f, 0.02f, 92).rolled(0.3f).scaled(0.23f);
}

Color nebula_at(vec3 toward, const ThemeColors& colors) {
    const vec3 warped = 3.0f * toward + 0.7f * glm::sin(5.0f * vec3(toward.y, toward.z, toward.x));
    const float billow = 0.5f + 0.5f * std::sin(2.3f * warped.x + 1) * std::cos(2.9f * warped.y + warped.z);
    const float off_band = 3.2f * (toward.y + 0.3f * toward.x) + 0.5f * std::sin(2 * warped.x);
    const float cloud = std::exp(-off_band * off_band) * (0.25f + 0.75f * billow);
    const Color haze = glm::mix(void_color, gfx::rgb(0x241c60), billow * billow);
    const float ahead = core::smoothstep(core::ramp(-toward.z, 0.975f, 0.999f));
    return glm::mix(glm::mix(haze, colors.nebula, 0.62f * cloud), colors.fog, ahead);
}

void add_stars(MeshBuilder& mesh) {
    constexpr int stars = 330;
    core::Random random(7);
    const auto unit = [&] { return static_cast<float>(random.unit()); };
    for (int index = 0; index < stars; ++index) {
        // Most are ahead, where the camera usually looks.
        const float right = (2 * unit() - 1) * (index % 3 == 0 ? gfx::pi : 1);
        const float up = 1.3f * unit() - 0.65f;
        const float size = 0.0017f + 0.0024f * std::pow(unit(), 4.0f);
        mesh.add(gfx::plate(gfx::circle(size, size > 0.0026f ? 4 : 3)),
                 glowing(gfx::dimmed(gfx::rgb(0xe4eaff), 0.55f + 0.45f * unit())), bearing(right, up, dome_radius - 3));
    }
}

gfx::Texture planet_picture(const ThemeColors& colors) {
    const vec3 sun = glm::normalize(vec3(-0.8, 0.45, 0.35));
    const auto painter = [&](vec2 place) {
        const vec2 disc = (2.0f * place - 1.0f) * vec2(1, -1);
        const vec3 normal{disc, std::sqrt(core::saturate(1 - glm::dot(disc, disc)))};
        const float latitude = normal.y + 0.2f * normal.z + 0.02f * std::sin(9 * normal.x + 14 * normal.y);
        const float band = 0.5f + 0.3f * std::sin(13 * latitude) + 0.2f * std::sin(37 * latitude);
        const Color ground = glm::mix(gfx::dimmed(colors.nebula, 0.6f), colors.planet, band);
        const float day = core::smoothstep(glm::dot(normal, sun) + 0.2f);
        const float limb = std::pow(1 - normal.z, 3.0f) * (0.25f + 0.6f * day);
        return glowing(glm::mix(glm::mix(void_color, ground, 0.1f + 0.75f * day), colors.planet, limb));
    };
    return gfx::TexturePainter({256, 256}, {void_color}).shade(painter).build();
}

}  // namespace

Sky build_sky(Theme theme) {
    constexpr int rings = 18;
    const ThemeColors& colors = colors_of(theme);
    // From the pole behind to the pole ahead, where the rings crowd; listed downward, so that it faces in.
    std::vector<vec2> profile;
    for (int ring = rings; ring >= 0; --ring) {
        const vec2 point = gfx::around(gfx::pi * std::pow(gfx::share(ring, rings), 1.7f));
        profile.emplace_back(dome_radius * std::max(point.y, 0.0f), -dome_radius * point.x);
    }
    MeshBuilder dome;
    add_stars(dome);
    const Transform ring = planet_place().scaled({1, 1, 0.05}).pitched(0.2f);
    dome.add(gfx::lathe({{1.85, 0}, {1.62, 0}}, 36), glowing(gfx::dimmed(colors.planet, 0.45f)), ring);
    dome.add(gfx::lathe({{1.56, 0}, {1.28, 0}}, 36), glowing(gfx::dimmed(colors.planet, 0.68f)), ring);
    dome.add(gfx::lathe(profile, 24), glowing(Color(1)), Transform{}.pitched(gfx::pi / 2));
    dome.touch_up([&](gfx::Vertex& vertex) { vertex.color = nebula_at(vertex.position / dome_radius, colors); });

    MeshBuilder worlds;
    worlds.wear(planet_picture(colors));
    for (const Transform& place : {planet_place(), bearing(-0.6f, 0.1f, 100).rolled(-1.9f).scaled(0.055f)}) {
        worlds.add(gfx::plate(gfx::circle(0.99f, 48)), glowing(Color(1)), place);
        worlds.project(place * vec3(-1, 1, 0), 2.0f * vec3(place.matrix[0]), -2.0f * vec3(place.matrix[1]));
    }
    return {worlds.build(), dome.build()};
}

}  // namespace art
