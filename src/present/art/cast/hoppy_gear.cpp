#include "present/art/cast/hoppy_gear.hpp"

namespace art {
namespace {

constexpr float rockets_apart = 0.25f;  // From the middle.
constexpr Paint gear_teal{gfx::rgb(0x19b8a6), 0.45f};
constexpr Paint gear_red{gfx::rgb(0xf0483c), 0.45f};
constexpr Paint gear_metal{gfx::rgb(0x39406a), 0.3f};

Mesh keyboard_board() {
    constexpr vec3 deck{0.62, 0.06, 1.1};
    constexpr vec3 key{0.14, 0.04, 0.14};
    constexpr float key_pitch = 0.17f;
    constexpr float deck_y = board_height - key.y / 2 - deck.y / 2;
    MeshBuilder mesh;
    mesh.add(gfx::box(deck, 0.02f), gear_teal, at({0, deck_y, 0}));
    for (const float end : {0.0f, gfx::pi}) {
        const Transform half = Transform{}.yawed(end);
        const Transform kick = half.moved({0, deck_y, deck.z / 2 - 0.02f}).pitched(-0.45f);
        mesh.add(gfx::box({0.52, deck.y, 0.26}, 0.025f), gear_teal, kick.moved({0, 0, 0.11}));
        mesh.add(gfx::box({0.4, 0.03, 0.03}), glowing(paper), kick.moved({0, 0, 0.24}));
        mesh.add(gfx::box({0.26, deck_y, 0.16}, 0.02f), gear_metal, half.moved({0, deck_y / 2, 0.34}));
    }
    for (int row = 0; row < 6; ++row) {
        for (int column = -1; column <= 1; ++column) {
            const bool escape = row == 0 && column == 1;
            const vec3 place{key_pitch * static_cast<float>(column), board_height - key.y / 2,
                             key_pitch * (static_cast<float>(row) - 2.5f)};
            mesh.add(gfx::box(key), escape ? gear_red : Paint{ink, 0.3f}, at(place));
        }
    }
    return mesh.build();
}

Mesh twin_rockets() {
    constexpr float radius = 0.095f;
    constexpr float shoulder = 0.14f;
    constexpr float base = -0.18f;
    const Transform rocket = at({rockets_apart, 0, 0});
    const gfx::Outline fin{{0.06, base}, {0.46, base - 0.16}, {0.44, base + 0.04}, {0.06, shoulder}};
    MeshBuilder mesh;
    mesh.add(gfx::box({2 * rockets_apart, 0.22, 0.1}, 0.02f), gear_metal, at({0, 0, -0.03}));
    mesh.add_pair(gfx::lathe({{0.07, base}, {radius, base + 0.05}, {radius, shoulder}}, 10), gear_teal, rocket);
    mesh.add_pair(gfx::lathe({{radius, shoulder}, {0.065, shoulder + 0.09}, {0, shoulder + 0.16}}, 10), gear_red,
                  rocket);
    mesh.add_pair(gfx::lathe({{0, rocket_nozzle_y}, {0.09, rocket_nozzle_y}, {0.05, base}}, 10), gear_metal, rocket);
    mesh.add_pair(gfx::extrusion(fin, 0.025f), gear_red, rocket);
    return mesh.build();
}

Mesh rocket_flames() {
    constexpr float length = 0.8f;
    MeshBuilder mesh;
    mesh.add_pair(gfx::lathe({{0, -length}, {0.07, -0.36}, {0.1, -0.1}, {0.06, 0}}, 8), glowing(ember),
                  at({rockets_apart, 0, 0}));
    return mesh
        .repaint([](gfx::Vertex& vertex) {
            vertex.color = glm::mix(gfx::rgb(0xffe030), failing, -vertex.position.y / length);
        })
        .build();
}

Mesh dodge_spring() {
    constexpr int turns = 7;
    constexpr int steps = 8 * turns;
    constexpr float wire = 0.016f;  // Along it. It is drawn about ten times as long as it is wide.
    const auto edge = [](int step, float side) {
        const float along = gfx::share(step, steps);
        const vec2 out =
            gfx::around(gfx::turn * turns * along) * std::min(5 * std::min(along, 1 - along) + 0.15f, 1.0f);
        return vec3(out.x, along + side * wire, out.y);
    };
    MeshBuilder mesh;
    for (int step = 0; step < steps; ++step) {
        std::vector corners{edge(step, -1), edge(step, 1), edge(step + 1, 1), edge(step + 1, -1)};
        mesh.add(gfx::face(corners), glowing(gfx::rgb(0xe4d6ff)));
        mesh.add(gfx::face({corners.rbegin(), corners.rend()}), glowing(gfx::dimmed(lilac, 0.7f)));
    }
    return mesh.build();
}

}  // namespace

HoppyGear hoppy_gear() {
    return {keyboard_board(), twin_rockets(), rocket_flames(), dodge_spring()};
}

}  // namespace art
