#include "art/bosses/hydra.hpp"

namespace art {
namespace {

constexpr Paint scales{gfx::rgb(0xffffff), 0.55f};
constexpr Paint dark_scales{gfx::rgb(0xb0b0c0), 0.5f};
constexpr Paint bone = glowing(Color(1.6f, 1.6f, 1.4f, 1));  // Past white, so that a tint leaves it pale.

Mesh hydra_trunk() {
    MeshBuilder mesh;
    mesh.add(gfx::faceted(gfx::ellipsoid({1.15, 0.68, 0.85}, 9)), {gfx::rgb(0xa884f0), 0.4f});
    mesh.add(gfx::torus(0.38f, 0.14f, 12), glowing(paper), at({0, 0, 0.8}).pitched(gfx::pi / 2));
    mesh.add(gfx::ellipsoid(vec3(0.26f), 8), glowing(lilac), at({0, 0, 0.76}));
    for (const float lean : {1.25f, 1.75f}) {
        mesh.add_pair(gfx::faceted(gfx::cone(0.26f, 0.95f, 4)), {lilac, 0.4f},
                      Transform{}.rolled(lean).moved({0, 0.9, 0}));
    }
    return mesh.build();
}

Mesh hydra_link() {
    MeshBuilder mesh;
    mesh.add(gfx::tube({{{0, 0, 0}, 0.2f}, {{0, 1, 0}, 0.2f}}), dark_scales);
    mesh.add(gfx::ellipsoid(vec3(0.38f), 8), scales, at({0, 0.5, 0}));
    return mesh.build();
}

Mesh hydra_skull() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.9, 0.6, 0.75}, 0.17f), scales, at({0, 0.25, 0.1}));
    mesh.add(gfx::box({0.62, 0.3, 0.6}, 0.09f), scales, at({0, 0.13, 0.65}));
    mesh.add_pair(gfx::box({0.26, 0.13, 0.1}), bone, at({0.24, 0.39, 0.46}).rolled(0.42f));
    mesh.add_pair(gfx::box({0.36, 0.1, 0.2}), {ink}, at({0.24, 0.5, 0.44}).rolled(0.42f));
    mesh.add_pair(gfx::faceted(gfx::cone(0.13f, 0.5f, 4)), bone, at({0.3, 0.46, -0.05}).rolled(-0.5f));
    mesh.add_pair(gfx::cone(0.07f, 0.26f, 4), bone, at({0.2, 0, 0.84}).pitched(gfx::pi));
    return mesh.build();
}

Mesh hydra_jaw() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.6, 0.18, 0.9}, 0.06f), dark_scales, at({0, -0.12, 0.42}));
    mesh.add(gfx::box({0.4, 0.05, 0.7}), glowing(failing), at({0, -0.02, 0.4}));
    return mesh.build();
}

}  // namespace

HydraPieces hydra_pieces() {
    return {hydra_trunk(), hydra_link(), hydra_skull(), hydra_jaw()};
}

}  // namespace art
