#include "present/art/outdoors/grass_blades.hpp"

#include <array>

namespace art {

void add_blade(gfx::MeshData& mesh, const Blade& blade) {
    constexpr vec3 up{0, 1, 0};
    const vec3 side{blade.half_width.x, 0, blade.half_width.y};
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({blade.root - side, up, blade.foot, 0});
    mesh.vertices.push_back({blade.root + side, up, blade.foot, 0});
    mesh.vertices.push_back({blade.root + blade.reach, up, blade.tip, 0, {}, blade_sway * blade.reach.y});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
}

void add_bloom(gfx::MeshData& mesh, vec3 centre, float radius, Color petals, float sway) {
    constexpr int sides = 5;
    constexpr vec3 up{0, 1, 0};
    constexpr float glow = 0.15f;
    const auto eye = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({centre + up * radius * 0.35f, up, gfx::rgb(0xffd440), glow, {}, sway});
    for (int side = 0; side < sides; ++side) {
        const vec2 out = gfx::around(centre.x * 9 - gfx::turn * gfx::share(side, sides)) * radius;
        const float tilt = 0.4f * glm::dot(out, gfx::around(centre.z * 9));
        mesh.vertices.push_back({centre + vec3(out.x, tilt, out.y), up, petals, glow, {}, sway});
        mesh.indices.insert(mesh.indices.end(), {eye, eye + 1 + side, eye + 1 + (side + 1) % sides});
    }
}

Color petal_color(int variant) {
    constexpr std::array petals{0xffffffU, 0xff5c58U, 0xffd83cU, 0xa888ffU, 0xff9cd0U, 0x70b0ffU};
    return gfx::rgb(petals.at(static_cast<unsigned>(variant) % petals.size()));
}

Mesh two_faced(gfx::MeshData mesh) {
    const std::vector<std::uint32_t> backs(mesh.indices.rbegin(), mesh.indices.rend());
    mesh.indices.insert(mesh.indices.end(), backs.begin(), backs.end());
    return std::make_shared<const gfx::MeshData>(std::move(mesh));
}

}  // namespace art
