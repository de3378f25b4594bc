#include "present/art/cast/auras.hpp"

namespace art {

Mesh shield_bubble() {
    constexpr int sides = 28;
    MeshBuilder mesh;
    // A band between two circles, each given as its radius and its strength.
    const auto add_arc = [&](int first, int last, vec2 inner, vec2 outer) {
        for (int side = first; side < last; ++side) {
            const vec3 from{gfx::around(gfx::turn * gfx::share(side, sides)), 0};
            const vec3 to{gfx::around(gfx::turn * gfx::share(side + 1, sides)), 0};
            mesh.add(gfx::face({from * inner.x, from * outer.x, to * outer.x, to * inner.x}), glowing(Color(1)))
                .touch_up([&](gfx::Vertex& vertex) {
                    vertex.color.a = 2 * glm::length(vertex.position) < inner.x + outer.x ? inner.y : outer.y;
                });
        }
    };
    add_arc(0, sides, {0.76, 0}, {0.96, 0.42});
    add_arc(0, sides, {0.96, 0.8}, {1, 1});
    // A glint, and its echo opposite, make the ring a ball.
    add_arc(9, 12, {0.8, 0.7}, {0.86, 0.9});
    add_arc(23, 25, {0.84, 0.3}, {0.88, 0.5});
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
