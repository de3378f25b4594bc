#include "art/bosses/swarm.hpp"

#include "art/icons.hpp"

namespace art {
namespace {

Mesh swarm_eye() {
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid(vec3(1), 16), {gfx::rgb(0xf2fff0), 0.5f});
    mesh.add(gfx::ellipsoid({0.6, 0.6, 0.24}, 14), glowing(gfx::dimmed(passing, 0.85f)), at({0, 0, 0.78}));
    mesh.add(gfx::ellipsoid({0.17, 0.44, 0.12}, 10), glowing(ink), at({0, 0, 0.93}));
    mesh.add(gfx::ellipsoid({0.09, 0.09, 0.05}, 6), glowing(Color(1)), at({-0.24, 0.22, 0.98}));
    return mesh.build();
}

Mesh swarm_lid() {
    const std::vector<vec2> dome{{0.9, 0}, {1.16, 0}, {1.16, 0}, {1.08, 0.42}, {0.82, 0.82}, {0.44, 1.07}, {0, 1.16}};
    MeshBuilder mesh;
    mesh.add(gfx::faceted(gfx::lathe(dome, 12)), {gfx::rgb(0x1f6e55), 0.2f});
    mesh.add(gfx::torus(1.15f, 0.1f, 12), glowing(passing));
    return mesh.build();
}

Mesh swarm_tile() {
    const gfx::Outline rounded{{-0.38, -0.5}, {0.38, -0.5}, {0.5, -0.38}, {0.5, 0.38},
                               {0.38, 0.5},   {-0.38, 0.5}, {-0.5, 0.38}, {-0.5, -0.38}};
    MeshBuilder mesh;
    const auto add_side = [&](const Transform& side, Color color, const Icon& mark) {
        for (const gfx::Outline& outline : mark) {
            mesh.add(gfx::plate(outline), glowing(paper), side.moved({0, 0, 0.1}).scaled(0.34f));
        }
        mesh.add(gfx::plate(rounded), glowing(gfx::dimmed(color, 0.85f), 0.6f), side.moved({0, 0, 0.07}));
    };
    add_side({}, passing, {check_mark()});
    add_side(Transform{}.yawed(gfx::pi), failing, cross_mark());
    mesh.add(gfx::box({0.86, 0.86, 0.12}), {steel});
    return mesh.build();
}

}  // namespace

SwarmPieces swarm_pieces() {
    return {swarm_eye(), swarm_lid(), swarm_tile()};
}

}  // namespace art
