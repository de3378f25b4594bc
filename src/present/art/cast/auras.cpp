#include "present/art/cast/auras.hpp"

namespace art {

Mesh shield_shell() {
    constexpr int sides = 10;
    constexpr int rows = 6;
    constexpr float seam = 0.07f;
    // Every other row is turned by half a side, which makes the panes near equilateral.
    const auto corner = [](int row, int side) {
        const vec2 rise = gfx::around(gfx::pi * (gfx::share(row, rows) - 0.5f));
        const vec2 out = rise.x * gfx::around(gfx::turn * gfx::share(2 * side + row, 2 * sides));
        return vec3(out.x, rise.y, out.y);
    };
    MeshBuilder mesh;
    const auto add_pane = [&](vec3 a, vec3 b, vec3 c) {
        const vec3 middle = (a + b + c) / 3.0f;
        const gfx::Shape pane =
            gfx::face({glm::mix(a, middle, seam), glm::mix(b, middle, seam), glm::mix(c, middle, seam)});
        mesh.add(pane, {Color(1), 0.1f}).touch_up([](gfx::Vertex& vertex) {
            vertex.normal = glm::normalize(vertex.normal + vertex.position);
        });
    };
    for (int row = 1; row < rows; ++row) {
        for (int side = 0; side < sides; ++side) {
            add_pane(corner(row, side), corner(row + 1, side), corner(row, side + 1));
            add_pane(corner(row, side), corner(row, side + 1), corner(row - 1, side + 1));
        }
    }
    return mesh.build();
}

Mesh bow_wave() {
    constexpr int tongues = 9;
    MeshBuilder mesh;
    for (int tongue = 0; tongue < tongues; ++tongue) {
        const float tail = tongue % 2 == 0 ? 1 : 0.5f;
        // They start wide of Hoppy. Any that met the body would look like legs.
        const std::vector<gfx::Section> flame{{{0, 0.78, -0.9}, {0, 0}},
                                              {{0, 0.92, -0.5}, {0.09, 0.04}},
                                              {{0, 1, 0}, {0.08, 0.04}},
                                              {{0, 1.04, tail}, {0, 0}}};
        mesh.add(gfx::loft(flame, 4), glowing(Color(1)), Transform{}.rolled(gfx::turn * gfx::share(tongue, tongues)));
    }
    return mesh.repaint([](gfx::Vertex& vertex) { vertex.color.a = 0.45f * (1 - vertex.position.z); }).build();
}

Mesh halo() {
    return MeshBuilder()
        .add(gfx::lathe({{1, -0.04}, {1, 0.04}, {0.88, 0.04}, {1, -0.04}}, 16), glowing(Color(1)))
        .build();
}

Mesh coil_spring() {
    constexpr int turns = 3;
    constexpr int steps = 12 * turns;
    const auto edge = [](int step, float side) {
        const float along = gfx::share(step, steps);
        const vec2 out = gfx::around(gfx::turn * turns * along);
        return vec3(out.x, along + side * 0.05f * std::sin(gfx::pi * along), out.y);
    };
    MeshBuilder mesh;
    for (int step = 0; step < steps; ++step) {
        mesh.add(gfx::face({edge(step, -1), edge(step, 1), edge(step + 1, 1), edge(step + 1, -1)}), glowing(Color(1)));
    }
    return mesh.build();
}

Mesh badge(const Emblem& emblem) {
    MeshBuilder mesh;
    mesh.add(gfx::plate(gfx::circle(1, 12)), glowing(emblem.color));
    mesh.add(gfx::plate(gfx::circle(0.86f, 12)), glowing(ink), at({0, 0, 0.03}));
    for (const gfx::Outline& outline : emblem.icon) {
        mesh.add(gfx::plate(outline), glowing(emblem.color), at({0, 0, 0.06}).scaled(0.62f));
    }
    return mesh.build();
}

}  // namespace art
