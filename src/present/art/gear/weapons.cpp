#include "present/art/gear/weapons.hpp"

namespace art {

Mesh carrot_sword() {
    constexpr Paint flesh{carrot_orange, 0.35f};
    constexpr Paint groove{gfx::rgb(0xc4561a), 0.3f};
    constexpr Paint wood{gfx::rgb(0x8a5a30), 0.25f};
    constexpr Paint greens{gfx::rgb(0x4cb83c), 0.35f};
    const Transform flattened = Transform{}.scaled({1, 1, 0.7});
    const std::vector<vec2> blade{{0, 0.08},    {0.075, 0.09}, {0.1, 0.16},
                                  {0.085, 0.4}, {0.05, 0.68},  {0, carrot_sword_length}};

    MeshBuilder mesh;
    mesh.add(gfx::lathe(blade, 8), flesh, flattened);
    for (const vec2 ring : {vec2(0.094, 0.27), vec2(0.08, 0.44), vec2(0.06, 0.6)}) {
        mesh.add(gfx::cylinder(ring.x + 0.004f, 0.014f, 8), groove, flattened.moved({0, ring.y, 0}).rolled(0.12f));
    }
    mesh.add(gfx::box({0.27, 0.04, 0.09}, 0.012f), wood, at({0, 0.075, 0}));
    mesh.add(gfx::cylinder(0.026f, 0.16f, 6), wood);
    for (const float splay : {-0.5f, 0.0f, 0.5f}) {
        mesh.add(gfx::ellipsoid({0.036, 0.1, 0.02}, 5), greens, at({0, -0.06, 0}).rolled(splay).moved({0, -0.09, 0}));
    }
    return mesh.build();
}

Mesh pot_lid() {
    constexpr Paint glaze{gfx::rgb(0x3f8fd0), 0.3f};
    constexpr Paint tin{gfx::rgb(0xe4ecf4), 0.35f};
    constexpr Paint knob{gfx::rgb(0xe8483c), 0.35f};
    constexpr float radius = 0.22f;
    MeshBuilder mesh;
    mesh.add(gfx::lathe({{0, -0.004}, {radius, 0}}, 14), {gfx::dimmed(glaze.color, 0.7f), glaze.emission});
    mesh.add(gfx::lathe({{radius, 0}, {0.18, 0.04}, {0.1, 0.068}, {0, 0.076}}, 14), glaze);
    mesh.add(gfx::torus(radius, 0.02f, 14), tin);
    mesh.add(gfx::cylinder(0.075f, 0.012f, 10), tin, at({0, 0.073, 0}));
    mesh.add(gfx::lathe({{0.02, 0.07}, {0.02, 0.1}, {0.05, 0.115}, {0.04, 0.14}, {0, 0.148}}, 8), knob);
    return mesh.build();
}

Mesh thrown_nit() {
    constexpr int spikes = 12;
    constexpr float golden_angle = 2.4f;
    MeshBuilder mesh;
    mesh.add(gfx::faceted(gfx::ellipsoid(vec3(0.7f), 6)), {gfx::rgb(0xa040d8), 0.5f});
    for (int spike = 0; spike < spikes; ++spike) {
        const float from_top = std::acos(1 - 2 * (gfx::share(spike, spikes) + 0.5f / spikes));
        const Transform root = Transform{}.yawed(golden_angle * static_cast<float>(spike)).pitched(from_top);
        mesh.add(gfx::cone(0.2f, 0.6f, 4), glowing(gfx::rgb(0xffe060), 0.7f), root.moved({0, 0.55, 0}));
    }
    return mesh.build();
}

Mesh thrown_hunk() {
    const gfx::Shape half = gfx::faceted(gfx::lathe({{0, 0.07}, {0.95, 0.07}, {0.85, 0.6}, {0.35, 0.98}, {0, 1}}, 6));
    MeshBuilder mesh;
    mesh.add(half, {gfx::rgb(0x6f93b8), 0.2f});
    mesh.add(half, {gfx::rgb(0xc8764c), 0.2f}, Transform{}.pitched(gfx::pi).yawed(0.5f));
    mesh.add(gfx::cylinder(0.82f, 0.2f, 6), glowing(magenta));
    return mesh.build();
}

Mesh dust_ball() {
    return MeshBuilder().add(gfx::ellipsoid(vec3(1), 7), {Color(1), 0.55f}).build();
}

}  // namespace art
