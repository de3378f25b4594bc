#include "present/lab/skyline.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/random.hpp"
#include "present/art/palette.hpp"

namespace present {
namespace {

constexpr gfx::Color zenith_color = gfx::rgb(0x15163f);
constexpr gfx::Color tower_color = gfx::rgb(0x30326e);

/// A rectangle that faces the origin from `distance` along -Z.
gfx::Shape sky_card(float distance, float half_width, float bottom, float top) {
    return gfx::face({{-half_width, bottom, -distance},
                      {half_width, bottom, -distance},
                      {half_width, top, -distance},
                      {-half_width, top, -distance}});
}

/// A drum with no lid, because the camera never looks that high.
gfx::Mesh make_sky(float radius, gfx::Color fog) {
    constexpr int sides = 32;
    const float half_width = radius * std::tan(gfx::pi / sides);
    gfx::MeshBuilder mesh;
    for (int side = 0; side < sides; ++side) {
        const gfx::Transform turned = gfx::Transform{}.yawed(gfx::turn * gfx::share(side, sides));
        mesh.add(sky_card(radius, half_width, 0, radius / 4), gfx::glowing(fog), turned);
        mesh.add(sky_card(radius, half_width, radius / 4, radius / 2), gfx::glowing(fog), turned);
    }
    mesh.repaint([&](gfx::Vertex& vertex) {
        vertex.color = glm::mix(fog, zenith_color, std::sqrt(2 * vertex.position.y / radius));
    });
    return mesh.build();
}

/// A server rack as tall as a building, with its foot lost in the haze.
gfx::Mesh make_tower(float distance, gfx::Color fog, core::Random& random) {
    const auto between = [&random](float low, float high) {
        return core::mix(low, high, static_cast<float>(random.unit()));
    };
    const float half_width = distance * between(0.015f, 0.035f);
    const float height = distance * between(0.05f, 0.16f);
    gfx::MeshBuilder mesh;
    mesh.add(sky_card(distance, half_width, 0, height), gfx::glowing(tower_color));
    constexpr int shelves = 8;
    for (int shelf = shelves / 2; shelf < shelves; ++shelf) {
        if (random.chance(0.4)) {
            const float y = height * gfx::share(shelf, shelves);
            const gfx::Color light = glm::mix(tower_color, random.chance(0.7) ? art::cyan : art::amber, 0.45f);
            mesh.add(sky_card(distance - 0.05f, half_width * between(0.3f, 0.7f), y, y + 0.07f), gfx::glowing(light));
        }
    }
    mesh.repaint([&](gfx::Vertex& vertex) { vertex.color = glm::mix(fog, vertex.color, vertex.position.y / height); });
    return mesh.build();
}

}  // namespace

gfx::Mesh make_skyline(float radius, gfx::Color fog) {
    constexpr int towers = 72;
    core::Random random;
    gfx::MeshBuilder mesh;
    for (int tower = 0; tower < towers; ++tower) {
        if (random.chance(0.7)) {
            mesh.add(make_tower(radius - 0.5f, fog, random),
                     gfx::Transform{}.yawed(gfx::turn * gfx::share(tower, towers)));
        }
    }
    mesh.add(make_sky(radius, fog));
    // The drum leans in to become a dome, or its top would be past the end of the fog.
    mesh.repaint([radius](gfx::Vertex& vertex) {
        const float lean = std::sqrt(1 - std::pow(vertex.position.y / radius, 2.0f));
        vertex.position *= gfx::vec3(lean, 1, lean);
    });
    return mesh.build();
}

}  // namespace present
