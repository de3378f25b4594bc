#include "present/art/bosses/monolith.hpp"

#include "present/art/props.hpp"

namespace art {
namespace {

constexpr Paint enamel{gfx::rgb(0xd8c6a4), 0.25f};
constexpr Paint rusted{gfx::rgb(0xb4552e), 0.25f};
constexpr Paint cast_iron{gfx::rgb(0x8e8490), 0.2f};
constexpr Paint sooty{gfx::rgb(0x4a3440), 0.25f};
constexpr Paint bakelite{gfx::rgb(0x20161f)};
constexpr Color furnace = gfx::rgb(0xffd060);
constexpr float cabinet_front = monolith_size.z / 2;

void add_teeth(MeshBuilder& mesh, float y, std::initializer_list<float> places) {
    for (const float x : places) {
        mesh.add_pair(gfx::box({0.27, 0.26, 0.14}), {paper, 0.2f}, at({x, y, cabinet_front + 0.1f}));
    }
}

/// A rack of glowing valves down each side, and a geared shoulder on it.
void add_works(MeshBuilder& mesh) {
    mesh.add_pair(gfx::box({0.75, 2.9, 0.9}), sooty, at({1.8, 0, -0.1}));
    for (const float y : {-1.15f, -0.75f, -0.35f, 0.05f, 0.45f}) {
        mesh.add_pair(gfx::plate(gfx::rectangle({0.46, 0.16})), glowing(y < -0.5f ? furnace : ember),
                      at({1.85, y, 0.37}));
    }
    mesh.add_pair(gfx::extrusion(star(7, 0.8f), 1), rusted, at(monolith_shoulder).scaled({0.68, 0.68, 0.8}));
    mesh.add_pair(gfx::plate(gfx::circle(0.36f, 8)), bakelite, at(monolith_shoulder + vec3(0, 0, 0.42)));
    mesh.add_pair(gfx::plate(gfx::circle(0.2f, 6)), glowing(ember), at(monolith_shoulder + vec3(0, 0, 0.44)));
}

Mesh monolith_cornice() {
    MeshBuilder mesh;
    mesh.add(gfx::box({3.2, 0.42, 1.7}, 0.1f), cast_iron);
    for (int lamp = -3; lamp <= 3; ++lamp) {
        mesh.add(gfx::plate(gfx::rectangle({0.22, 0.12})), glowing(lamp % 2 == 0 ? furnace : failing),
                 at({2.5f * gfx::share(lamp, 7), 0, 0.87}));
    }
    return mesh.build();
}

Mesh monolith_cabinet() {
    const Transform front = at({0, 0, cabinet_front + 0.02f});
    MeshBuilder mesh;
    mesh.add(gfx::box(monolith_size, 0.2f), enamel);
    mesh.touch_up([](gfx::Vertex& vertex) { vertex.color = vertex.position.y < 0 ? rusted.color : enamel.color; });
    add_works(mesh);
    mesh.add(gfx::plate(chamfered({2.64, 1.36}, 0.2f)), bakelite, front.moved({0, monolith_reel.y, 0}));
    add_line(mesh, {{-0.68, 0.36}, {-0.2, 0.24}, {0.2, 0.24}, {0.68, 0.36}}, 0.05f, glowing(rusted.color),
             front.moved({0, 0, 0.02}));

    const Transform mouth = front.moved({0, monolith_mouth.y, 0});
    mesh.add(gfx::plate(chamfered({2.44, 1.2}, 0.2f)), bakelite, mouth);
    mesh.add(gfx::plate(chamfered({2.2, 1}, 0.16f)), glowing(furnace), mouth.moved({0, 0, 0.02}));
    mesh.touch_up([](gfx::Vertex& vertex) {
        vertex.color = vertex.position.y > monolith_mouth.y ? gfx::rgb(0xb01808) : furnace;
    });
    add_teeth(mesh, monolith_mouth.y + 0.42f, {0.18f, 0.54f, 0.9f});
    mesh.add(gfx::box({2.1, 0.42, 0.12}), bakelite, at(monolith_plate - vec3(0, 0, 0.08)));
    return mesh.build();
}

Mesh monolith_jaw() {
    MeshBuilder mesh;
    mesh.add(gfx::box({2.6, 0.4, 0.4}, 0.09f), cast_iron, at({0, monolith_mouth.y - 0.2f, cabinet_front + 0.14f}));
    add_teeth(mesh, monolith_mouth.y + 0.1f, {0, 0.36f, 0.72f});
    return mesh.build();
}

Mesh monolith_crack(const std::vector<vec2>& path) {
    MeshBuilder mesh;
    add_line(mesh, path, 0.17f, glowing(gfx::rgb(0x701808)), at({0, 0, cabinet_front + 0.11f}));
    add_line(mesh, path, 0.07f, glowing(furnace), at({0, 0, cabinet_front + 0.13f}));
    return mesh.build();
}

Mesh monolith_tape_reel() {
    MeshBuilder mesh;
    mesh.add(gfx::extrusion(gfx::circle(0.56f, 14), 0.08f), glowing(ember));
    mesh.add(gfx::plate(gfx::circle(0.44f, 12)), glowing(furnace), at({0, 0, 0.06}));
    mesh.add(gfx::plate(gfx::circle(0.21f, 10)), bakelite, at({0, 0, 0.09}));
    for (int spoke = 0; spoke < 3; ++spoke) {
        mesh.add(gfx::plate({{-0.08, 0.26}, {0.08, 0.26}, {0.14, 0.39}, {-0.14, 0.39}}), glowing(ember),
                 at({0, 0, 0.09}).rolled(gfx::turn * gfx::share(spoke, 3)));
    }
    return mesh.build();
}

/// Its thumb is toward the cabinet.
Mesh monolith_fist(float side) {
    MeshBuilder mesh;
    mesh.add(gfx::box({1.2, 1.05, 0.8}, 0.16f), rusted);
    for (const float x : {-0.39f, 0.0f, 0.39f}) {
        mesh.add(gfx::box({0.37, 0.72, 0.4}, 0.1f), enamel, at({x, -0.2, 0.36}));
    }
    mesh.add(gfx::box({0.3, 0.55, 0.42}, 0.09f), enamel, at({-0.66f * side, 0, 0.2}).rolled(-0.3f * side));
    mesh.add(gfx::box({0.85, 0.13, 0.86}), glowing(furnace), at({0, 0.32, 0}));
    return mesh.build();
}

Mesh monolith_arm_link() {
    const gfx::Shape collar = gfx::lathe({{0.2, -0.3}, {0.38, -0.12}, {0.38, 0.12}, {0.2, 0.3}}, 6);
    return MeshBuilder().add(gfx::faceted(collar), cast_iron).build();
}

Mesh monolith_slab() {
    MeshBuilder mesh;
    mesh.add(gfx::box({1, 1, 1.15}, 0.14f), {gfx::rgb(0xa8a0ac), 0.25f});
    for (const float y : {-0.22f, 0.0f, 0.22f}) {
        mesh.add(gfx::plate(gfx::rectangle({0.56, 0.11})), y > 0 ? glowing(ember) : bakelite, at({0, y, 0.6}));
    }
    return mesh.build();
}

Mesh monolith_crash_screen() {
    constexpr vec2 glass{2.56, 2.7};
    const Transform frown = at({-0.55, 0.55, 0.02});
    MeshBuilder mesh;
    for (const float y : {-0.2f, 0.2f}) {
        mesh.add(gfx::plate(gfx::circle(0.09f, 10)), glowing(paper), frown.moved({-0.3, y, 0}));
    }
    add_line(mesh, {{0.27, 0.5}, {0.12, 0.28}, {0.07, 0}, {0.12, -0.28}, {0.27, -0.5}}, 0.12f, glowing(paper), frown);
    mesh.add(gfx::plate(chamfered(glass, 0.16f)), glowing(gfx::rgb(0x2f6fe0))).touch_up([](gfx::Vertex& vertex) {
        vertex.color = gfx::dimmed(vertex.color, vertex.position.y < 0 ? 0.62f : 1.0f);
    });
    mesh.add(gfx::box({glass + 0.26f, 0.3}, 0.08f), bakelite, at({0, 0, -0.17}));
    return mesh.build();
}

}  // namespace

MonolithPieces monolith_pieces() {
    return {.cabinet = monolith_cabinet(),
            .crown = monolith_cornice(),
            .cracks = {monolith_crack({{0.2, 1.7}, {-0.06, 1.35}, {0.08, 0.8}, {-0.1, 0.4}, {0.2, 0.1}}),
                       monolith_crack({{-1.45, 0.4}, {-1.1, 0.12}, {-1.3, -0.4}, {-1.1, -0.9}, {-1.35, -1.5}}),
                       monolith_crack({{1.45, 0.1}, {1.2, -0.3}, {1.35, -0.9}, {0.9, -1.3}, {1.2, -1.9}}),
                       monolith_crack({{-1.3, 1.6}, {-0.85, 1.2}, {-0.7, 0.75}, {-0.3, 0.5}, {-0.45, 0.05}})},
            .reel = monolith_tape_reel(),
            .brow = MeshBuilder().add(gfx::box({1.35, 0.34, 0.36}, 0.07f), cast_iron).build(),
            .jaw = monolith_jaw(),
            .fists = {monolith_fist(-1), monolith_fist(1)},
            .arms = flock(monolith_arm_link(), 2 * monolith_arm_links),
            .slabs = monolith_rubble(),
            .crash_screen = monolith_crash_screen()};
}

Mesh monolith_rubble() {
    return flock(monolith_slab(), monolith_slabs);
}

}  // namespace art
