#include "art/cast/hoppy.hpp"

namespace art {
namespace {

constexpr Paint fur{gfx::rgb(0xffeed2), 0.2f};
constexpr Paint fluff{gfx::rgb(0xffffff), 0.4f};
constexpr Paint pink{gfx::rgb(0xff9fae), 0.3f};
constexpr Paint wool{gfx::rgb(0xff7a26), 0.35f};

Mesh hoppy_body() {
    MeshBuilder mesh;
    const std::vector<vec2> pear{{0, -0.12},  {0.2, -0.08}, {0.32, 0.05}, {0.33, 0.2},
                                 {0.26, 0.4}, {0.17, 0.56}, {0, 0.6}};
    mesh.add(gfx::lathe(pear, 14), fur);
    mesh.add(gfx::ellipsoid({0.22, 0.24, 0.14}, 10), fluff, at({0, 0.19, -0.21}));
    mesh.add(gfx::ellipsoid(vec3(0.135f), 9), fluff, at({0, 0.08, 0.36}));
    mesh.add(gfx::torus(0.2f, 0.15f, 12), wool, at(hoppy_neck).moved({0, -0.02, 0.02}));
    return mesh.build();
}

Mesh hoppy_head() {
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid({0.3, 0.27, 0.28}, 14), fur, at({0, 0.24, 0}));
    mesh.add_pair(gfx::ellipsoid({0.16, 0.12, 0.15}, 8), fur, at({0.18, 0.14, -0.07}));
    mesh.add_pair(gfx::ellipsoid({0.08, 0.062, 0.07}, 8), fluff, at({0.055, 0.145, -0.25}));
    mesh.add(gfx::ellipsoid({0.042, 0.03, 0.03}, 6), pink, at({0, 0.2, -0.3}));
    mesh.add(gfx::box({0.07, 0.07, 0.02}), fluff, at({0, 0.075, -0.275}));
    return mesh.build();
}

Mesh hoppy_eyes() {
    MeshBuilder mesh;
    mesh.add_pair(gfx::ellipsoid({0.05, 0.072, 0.035}, 8), glowing(ink), at({0.125, 0.02, -0.24}).yawed(-0.4f));
    mesh.add_pair(gfx::ellipsoid(vec3(0.018f), 5), glowing(Color(1)), at({0.125, 0.05, -0.272}));
    return mesh.build();
}

Mesh hoppy_ear() {
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid({0.095, 0.3, 0.05}, 10), fur, at({0, 0.25, 0}));
    mesh.add(gfx::ellipsoid({0.055, 0.21, 0.03}, 8), pink, at({0, 0.27, -0.03}));
    return mesh.build();
}

Mesh hoppy_leg() {
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid({0.13, 0.2, 0.17}, 8), fur, at({0, -0.08, 0}));
    mesh.add(gfx::ellipsoid({0.115, 0.075, 0.25}, 10), fluff, at({0, 0.075f - hoppy_hip_height, -0.09}));
    mesh.add(gfx::ellipsoid({0.06, 0.025, 0.11}, 6), pink, at({0, 0.018f - hoppy_hip_height, -0.09}));
    return mesh.build();
}

Mesh hoppy_ball() {
    constexpr float radius = hoppy_ball_radius - 0.03f;
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid(vec3(radius), 14), fur);
    mesh.add(gfx::torus(radius - 0.03f, 0.14f, 14), wool);
    mesh.add(gfx::ellipsoid(vec3(0.12f), 8), fluff, at({0, -0.24, 0.22}));
    mesh.add_pair(gfx::ellipsoid({0.08, 0.06, 0.26}, 8), pink, at({0.11, radius - 0.04f, 0.03}));
    return mesh.build();
}

}  // namespace

HoppyPieces hoppy_pieces() {
    const vec3 link{0.17, 0.04, hoppy_scarf_link + 0.04f};
    return {.body = hoppy_body(),
            .head = hoppy_head(),
            .eyes = hoppy_eyes(),
            .ear = hoppy_ear(),
            .arm = MeshBuilder().add(gfx::capsule(0.07f, 0.34f, 7), fur, at({0, -0.12, 0})).build(),
            .leg = hoppy_leg(),
            .scarf = MeshBuilder().add(gfx::box(link), wool, at({0, 0, hoppy_scarf_link / 2})).build(),
            .ball = hoppy_ball()};
}

}  // namespace art
