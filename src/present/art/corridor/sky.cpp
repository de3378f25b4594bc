#include "present/art/corridor/sky.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "engine/core/blend.hpp"
#include "engine/core/random.hpp"

namespace art {
namespace {

/// How thick the nebula is, from 0 to 1. It lies in a band that slants across the way ahead.
float nebula_toward(vec3 toward) {
    const vec3 warped = 3.0f * toward + 0.7f * glm::sin(5.0f * vec3(toward.y, toward.z, toward.x));
    const float billow = 0.5f + 0.5f * std::sin(2.3f * warped.x + 1) * std::cos(2.9f * warped.y + warped.z);
    const float off_band = 3.2f * (toward.y - 0.12f + 0.3f * toward.x) + 0.5f * std::sin(2 * warped.x);
    return std::exp(-off_band * off_band) * (0.25f + 0.75f * billow);
}

Color gradient_at(const runner::PlaceSky& sky, float elevation) {
    Color color = sky.stops.front().color;
    for (std::size_t stop = 1; stop < sky.stops.size(); ++stop) {
        color = glm::mix(color, sky.stops[stop].color,
                         core::ramp(elevation, sky.stops[stop - 1].elevation, sky.stops[stop].elevation));
    }
    return color;
}

/// They show only where the sky is dark.
void add_stars(MeshBuilder& mesh, const runner::PlaceSky& sky) {
    core::Random random(7);
    const auto unit = [&] { return static_cast<float>(random.unit()); };
    for (int index = 0; index < sky.stars; ++index) {
        // Most are ahead, where the camera usually looks.
        const float right = (2 * unit() - 1) * (index % 4 == 0 ? gfx::pi : 0.8f);
        const float up = 1.15f * unit() - 0.5f;
        const float size = sky_radius * (0.0012f + 0.002f * std::pow(unit(), 4.0f));
        const Color light = gfx::dimmed(gfx::rgb(0xe4eaff), 0.55f + 0.45f * unit());
        const Color behind = gradient_at(sky, up);
        if (behind.g < 0.45f) {
            // The dome's flat faces cut inside its radius.
            const Transform place = Transform{}.yawed(-right).pitched(up).moved({0, 0, -0.97f * sky_radius});
            mesh.add(gfx::plate(gfx::circle(size, size > 0.2f ? 4 : 3)), glowing(glm::min(light + behind, 1.0f)),
                     place);
        }
    }
}

/// With a ring at each of the elevations, listed downward so that it faces in.
gfx::Shape dome_through(std::vector<float> elevations, float radius, int sides) {
    std::ranges::sort(elevations, std::greater());
    elevations.erase(std::ranges::unique(elevations).begin(), elevations.end());
    std::vector<vec2> profile;
    profile.reserve(elevations.size());
    for (const float elevation : elevations) {
        profile.push_back(radius * gfx::around(elevation));
    }
    return gfx::lathe(profile, sides);
}

Mesh whole_dome(const runner::PlaceSky& sky) {
    const int rings = sky.nebula ? 16 : 8;
    std::vector<float> elevations;
    for (int ring = 0; ring <= rings; ++ring) {
        elevations.push_back(gfx::pi * (gfx::share(ring, rings) - 0.5f));
    }
    for (const runner::PlaceSky::Stop& stop : sky.stops) {
        elevations.push_back(stop.elevation);
    }
    MeshBuilder mesh;
    add_stars(mesh, sky);
    mesh.add(dome_through(elevations, sky_radius, sky.nebula ? 28 : 20), glowing(Color(1)));
    mesh.touch_up([&](gfx::Vertex& vertex) {
        const vec3 toward = glm::normalize(vertex.position);
        vertex.color = gradient_at(sky, std::asin(std::clamp(toward.y, -1.0f, 1.0f)));
        if (sky.nebula) {
            vertex.color = glm::mix(vertex.color, *sky.nebula, 0.62f * nebula_toward(toward));
        }
    });
    return mesh.build();
}

/// A little larger than the other.
Mesh blank_dome(Color color) {
    constexpr float quarter = gfx::pi / 4;
    return MeshBuilder()
        .add(dome_through({-2 * quarter, -quarter, -quarter / 2, 0, quarter / 2, quarter, 2 * quarter},
                          1.05f * sky_radius, 16),
             glowing(color))
        .build();
}

/// Those of a mesh's triangles that are, or that are not, wholly of one colour.
Mesh triangles_by_color(const Mesh& mesh, Color color, bool wanted) {
    constexpr float unnoticed = 1.5f / 255;
    const auto matches = [&](std::uint32_t index) {
        return glm::distance(mesh->vertices[index].color, color) < unnoticed;
    };
    gfx::MeshData kept;
    std::map<std::uint32_t, std::uint32_t> renumbered;
    for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
        const auto corners = std::span(mesh->indices).subspan(first, 3);
        if (std::ranges::all_of(corners, matches) != wanted) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            const auto [entry, is_new] =
                renumbered.try_emplace(corner, static_cast<std::uint32_t>(kept.vertices.size()));
            if (is_new) {
                kept.vertices.push_back(mesh->vertices[corner]);
            }
            kept.indices.push_back(entry->second);
        }
    }
    return std::make_shared<const gfx::MeshData>(std::move(kept));
}

}  // namespace

SkyDome sky_dome(const runner::PlaceSky& sky, Color fog) {
    if (sky.stops.empty()) {
        return {nullptr, blank_dome(fog)};
    }
    const Mesh whole = whole_dome(sky);
    return {triangles_by_color(whole, fog, false),
            sky.through_windows ? blank_dome(fog) : triangles_by_color(whole, fog, true)};
}

}  // namespace art
