#include "present/art/bosses/duel_props.hpp"

#include "engine/core/blend.hpp"
#include "present/art/props.hpp"

namespace art {
namespace {

constexpr Paint prop_edge = glowing(ink);
constexpr Paint prop_white = glowing(Color(1));

/// Part of a ring, between two `radii` and two `angles`.
gfx::Outline ring_sector(vec2 radii, vec2 angles, int steps) {
    gfx::Outline outline;
    for (int step = 0; step <= steps; ++step) {
        outline.push_back(radii.y * gfx::around(core::mix(angles.x, angles.y, gfx::share(step, steps))));
    }
    for (int step = steps; step >= 0; --step) {
        outline.push_back(radii.x * gfx::around(core::mix(angles.x, angles.y, gfx::share(step, steps))));
    }
    return outline;
}

/// A white line with a dark edge.
void add_edged_line(MeshBuilder& mesh, const std::vector<vec2>& path, float thickness, float z) {
    add_line(mesh, path, thickness + 0.16f, prop_edge, at({0, 0, z - 0.04f}));
    add_line(mesh, path, thickness, prop_white, at({0, 0, z}));
}

Mesh lock_body() {
    constexpr vec2 size{2, 1.7};
    MeshBuilder mesh;
    mesh.add(gfx::plate(chamfered(size + 0.18f, 0.34f)), prop_edge, at({0, 0, -0.7}));
    mesh.add(gfx::plate(chamfered(size, 0.28f)), prop_white, at({0, 0, -0.65})).touch_up([](gfx::Vertex& vertex) {
        vertex.color = gfx::dimmed(vertex.color, vertex.position.y < 0 ? 0.7f : 1.0f);
    });
    for (const float y : {-0.58f, 0.58f}) {
        mesh.add_pair(gfx::plate(gfx::circle(0.09f, 6)), prop_edge, at({0.72, y, -0.6}));
    }
    return mesh.build();
}

Mesh lock_shackle() {
    const float radius = -shackle_hinge.x;
    std::vector<vec2> bow{{radius, shackle_hinge.y}};
    for (int step = 0; step <= 6; ++step) {
        bow.push_back(vec2(0, 1.15) + radius * gfx::around(gfx::pi * gfx::share(step, 6)));
    }
    bow.emplace_back(-radius, 0.3f);
    MeshBuilder mesh;
    add_edged_line(mesh, bow, 0.27f, -0.76f);
    return mesh.build();
}

/// Dark water, netted with the light that ripples throw, between banks of foam.
Paint flood_paint(vec2 place) {
    const vec2 wave = gfx::turn * place;
    const float net =
        std::sin(2 * wave.x + 1.3f * std::sin(2 * wave.y)) + std::sin(3 * wave.y + std::sin(1.5f * wave.x));
    const float ripple = 1 - core::ramp(std::abs(net), 0.12f, 0.34f);
    const float from_bank = std::min(place.x, 1 - place.x) - 0.025f * std::sin(4 * wave.y + 3 * place.x);
    const float foam = 1 - core::ramp(from_bank, 0.05f, 0.075f);
    const float deep = 0.36f + 0.05f * net + 0.16f * (1 - core::ramp(from_bank, 0.05f, 0.3f));
    return glowing(gfx::dimmed(Color(1), core::mix(core::mix(deep, 0.7f, ripple), 1.0f, foam)));
}

}  // namespace

Mesh bullseye() {
    constexpr int sides = 20;
    MeshBuilder mesh;
    float z = 0;
    for (const auto& [radius, color] :
         {std::pair(1.12f, ink), {1.0f, paper}, {0.78f, ink}, {0.68f, aim_green}, {0.42f, ink}, {0.3f, paper}}) {
        mesh.add(gfx::plate(gfx::circle(radius, sides)), glowing(color), at({0, 0, z += 0.03f}));
    }
    return mesh.build();
}

Mesh reticle() {
    constexpr float half_arc = 0.52f;
    MeshBuilder mesh;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Transform turned = Transform{}.rolled(gfx::turn * gfx::share(quarter, 4));
        mesh.add(gfx::plate(ring_sector({0.86, 1.13}, {-half_arc - 0.06f, half_arc + 0.06f}, 4)), prop_edge, turned);
        mesh.add(gfx::plate(ring_sector({0.92, 1.07}, {-half_arc, half_arc}, 4)), glowing(aim_green),
                 turned.moved({0, 0, 0.03}));
        mesh.add(gfx::plate({{0.74, 0}, {1.2, -0.13}, {1.2, 0.13}}), glowing(paper), turned.moved({0, 0, 0.06}));
    }
    return mesh.build();
}

LockPieces lock_pieces() {
    MeshBuilder bars;
    add_edged_line(bars, {{-0.85, -0.7}, {0.85, 0.7}}, 0.2f, 0.55f);
    add_edged_line(bars, {{-0.85, 0.7}, {0.85, -0.7}}, 0.2f, 0.62f);
    MeshBuilder claw;
    add_edged_line(claw,
                   {{0.75, 0.35}, {0.2, 0.8}, {-0.45, 0.55}, {-0.7, 0}, {-0.45, -0.55}, {0.2, -0.8}, {0.75, -0.35}},
                   0.3f, 0.1f);
    claw.add(gfx::plate(gfx::circle(0.48f, 8)), prop_edge, at({-0.7, 0, 0.14}));
    claw.add(gfx::plate(gfx::circle(0.36f, 8)), prop_white, at({-0.7, 0, 0.18}));
    return {lock_body(), lock_shackle(), bars.build(), claw.build()};
}

Mesh flood_surface() {
    MeshBuilder mesh;
    mesh.wear(gfx::TexturePainter({64, 64}, prop_white).shade(flood_paint).build());
    mesh.add_panel({2, 1}, prop_white, at({0, 0, 0.5}).pitched(-gfx::pi / 2), {0, 0}, {1, flood_repeats});
    return mesh.build();
}

Mesh droplets(Color color) {
    MeshBuilder drop;
    drop.add(gfx::ellipsoid(vec3(1), 7), glowing(color)).touch_up([](gfx::Vertex& vertex) {
        vertex.color = gfx::dimmed(vertex.color, 0.85f + 0.45f * vertex.position.y);
    });
    return flock(drop.build(), droplet_count);
}

Mesh shot_ball() {
    return MeshBuilder().add(gfx::faceted(gfx::ellipsoid(vec3(1), 6)), glowing(Color(1), 0.75f)).build();
}

}  // namespace art
