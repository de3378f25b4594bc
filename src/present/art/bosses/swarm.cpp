#include "present/art/bosses/swarm.hpp"

#include "present/art/props.hpp"

namespace art {
namespace {

/// Presses a flat marking onto the front of a ball.
auto wrapped_on(float radius) {
    return [radius](gfx::Vertex& vertex) {
        const vec2 flat(vertex.position);
        vertex.position.z = std::sqrt(radius * radius - glm::dot(flat, flat));
    };
}

Mesh swarm_veins() {
    constexpr int count = 9;
    MeshBuilder mesh;
    for (int vein = 0; vein < count; ++vein) {
        add_line(mesh, {{0.58, 0}, {0.7, 0.07}, {0.8, -0.03}, {0.9, 0.05}, {0.97, 0}}, 0.05f, glowing(failing),
                 Transform{}.rolled(gfx::turn * gfx::share(vein, count)));
    }
    return mesh.repaint(wrapped_on(1.01f)).build();
}

Mesh swarm_iris() {
    const Transform forward = Transform{}.pitched(gfx::pi / 2);
    MeshBuilder mesh;
    mesh.add(gfx::lathe({{0.62, 0.79}, {0.54, 0.87}}, 18), glowing(gfx::rgb(0x303030)), forward);
    mesh.add(gfx::lathe({{0.54, 0.87}, {0.3, 0.98}, {0, 1.02}}, 18), glowing(Color(1)), forward);
    mesh.touch_up([](gfx::Vertex& vertex) {
        vertex.color = gfx::dimmed(vertex.color, 1.5f - 1.6f * glm::length(vec2(vertex.position)));
    });
    return mesh.build();
}

Mesh swarm_pupil() {
    const gfx::Outline slit{{0, -0.48}, {0.15, -0.22}, {0.19, 0},  {0.15, 0.22},
                            {0, 0.48},  {-0.15, 0.22}, {-0.19, 0}, {-0.15, -0.22}};
    MeshBuilder mesh;
    mesh.add(gfx::plate(slit), glowing(ink), at({0, 0, 1.03}));
    mesh.add(gfx::plate(gfx::circle(0.07f, 8)), glowing(Color(1)), at({-0.12, 0.17, 1.05}));
    return mesh.build();
}

Mesh swarm_lid() {
    const std::vector<vec2> dome{{0.9, 0}, {1.16, 0}, {1.16, 0}, {1.08, 0.42}, {0.82, 0.82}, {0.44, 1.07}, {0, 1.16}};
    MeshBuilder mesh;
    mesh.add(gfx::faceted(gfx::lathe(dome, 12)), {gfx::rgb(0x0f4a3c), 0.15f});
    mesh.add(gfx::lathe({{1.1, -0.03}, {1.22, 0.02}, {1.16, 0.12}}, 12), glowing(passing));
    for (const float fan : {0.25f, 0.7f}) {
        mesh.add_pair(gfx::faceted(gfx::cone(0.2f, 0.42f, 4)), {gfx::rgb(0xbfffd8), 0.4f},
                      Transform{}.rolled(fan).pitched(0.7f).moved({0, 1.06, 0}));
    }
    return mesh.build();
}

Mesh swarm_brow() {
    const gfx::Outline blade{{-0.62, -0.2}, {0.45, -0.14}, {0.95, 0.34}, {0.35, 0.2}, {-0.62, 0.16}};
    MeshBuilder mesh;
    mesh.add(gfx::extrusion(blade, 0.24f), {gfx::rgb(0x08261f), 0.3f}, Transform{}.scaled({1.12, 1.45, 1}));
    mesh.add(gfx::extrusion(blade, 0.36f), {gfx::rgb(0x2fae6c), 0.45f}, Transform{}.scaled({1, 0.85, 1}));
    return mesh.build();
}

Mesh swarm_tile() {
    MeshBuilder mesh;
    const auto add_side = [&](const Transform& side, Color color, const Icon& mark) {
        constexpr float raised = 0.13f;
        const gfx::Shape bevel = gfx::faceted(gfx::lathe({{0.707, 0}, {0.566, raised}}, 4));
        for (const gfx::Outline& outline : mark) {
            mesh.add(gfx::plate(outline), glowing(paper), side.moved({0, 0, raised + 0.04f}).scaled(0.31f));
        }
        mesh.add(gfx::plate(gfx::rectangle(vec2(0.8f))), glowing(color, 0.6f), side.moved({0, 0, raised}));
        mesh.add(bevel, {gfx::dimmed(color, 0.5f), 0.2f}, side.rolled(gfx::pi / 4).pitched(gfx::pi / 2));
    };
    add_side({}, gfx::dimmed(passing, 0.82f), {check_mark()});
    add_side(Transform{}.yawed(gfx::pi), failing, cross_mark());
    return mesh.build();
}

}  // namespace

SwarmPieces swarm_pieces() {
    const Mesh white = MeshBuilder().add(gfx::ellipsoid(vec3(1), 16), {gfx::rgb(0xf2fff0), 0.45f}).build();
    return {
        white, swarm_veins(), swarm_iris(), swarm_pupil(), swarm_lid(), swarm_brow(), flock(swarm_tile(), swarm_tiles)};
}

Mesh swarm_confetti() {
    return flock(MeshBuilder().add(gfx::plate(check_mark()), glowing(Color(1), 0.8f)).build(), swarm_tiles);
}

}  // namespace art
