#include "present/art/outdoors/rift.hpp"

#include "present/art/outdoors/grass_blades.hpp"
#include "present/art/outdoors/props/prop_builder.hpp"

namespace art {

Mesh rift_tear() {
    constexpr int steps = 14;
    constexpr std::array bands{-1.0f, -0.72f, -0.58f, 0.0f, 0.58f, 0.72f, 1.0f};
    constexpr std::array colors{theirs_color,       gfx::rgb(0xffe8f8), gfx::rgb(0x5c1c84), ink,
                                gfx::rgb(0x242c94), gfx::rgb(0xe8fcff), ours_color};
    constexpr auto row_length = static_cast<std::uint32_t>(bands.size());
    gfx::MeshData tear;
    for (int step = 0; step <= steps; ++step) {
        // It gapes low down, where the player stands, and runs on up the sky as a crack.
        const float up = std::pow(gfx::share(step, steps), 1.5f);
        const float gape = 2.7f * std::pow(std::max(0.0f, std::sin(gfx::pi * std::sqrt(up))), 1.3f);
        const float zigzag = (step % 2 == 0 ? 0.45f : -0.45f) * (0.6f + speckle(step) + up);
        for (std::uint32_t band = 0; band < row_length; ++band) {
            const auto here = static_cast<std::uint32_t>(tear.vertices.size());
            const vec3 place{zigzag + gape * bands.at(band), up * tear_height, 0};
            tear.vertices.push_back({place, {0, 0, 1}, colors.at(band), 1, {}, 0.12f * gape});
            if (step > 0 && band > 0) {
                const std::uint32_t below = here - row_length;
                tear.indices.insert(tear.indices.end(), {here, here - 1, below, below, here - 1, below - 1});
            }
        }
    }
    return two_faced(std::move(tear));
}

Mesh conflict_marker(Color color) {
    const gfx::Shape chevron =
        gfx::extrusion({{-0.4f, -0.6f}, {0.4f, 0}, {-0.4f, 0.6f}, {-0.4f, 0.32f}, {0.03f, 0}, {-0.4f, -0.32f}}, 0.2f);
    MeshBuilder marker;
    for (int index = -3; index <= 3; ++index) {
        marker.add(chevron, glowing(color, 0.85f), at({0.95f * static_cast<float>(index), 0, 0}));
    }
    return marker.build();
}

Mesh floating_clod() {
    return MeshBuilder()
        .add(courses({{0, -1.2f}, {0.75f, -0.4f}, {0.95f, 0}}, 5), {gfx::rgb(0x8c6c5c)})
        .add(courses({{0.95f, 0}, {1, 0.18f}, {0, 0.3f}}, 5), {moss})
        .build();
}

}  // namespace art
