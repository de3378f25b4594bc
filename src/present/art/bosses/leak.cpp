#include "present/art/bosses/leak.hpp"

#include "present/art/props.hpp"

namespace art {
namespace {

constexpr Paint tank_glass{gfx::rgb(0xcfd8f4), 0.35f};
constexpr Paint tank_iron{gfx::rgb(0x4c4870), 0.3f};
constexpr Paint tap_copper{gfx::rgb(0xe0925a), 0.3f};
constexpr Paint gold_pin{gfx::rgb(0xffd766), 0.6f};
constexpr Paint circuit_board{gfx::rgb(0x2cb87c), 0.65f};
constexpr Paint leak_dark = glowing(gfx::rgb(0x1c1038));
constexpr Color ooze_foam = gfx::rgb(0xecd8ff);

/// A band of the unit sphere between two latitudes.
gfx::Shape tank_zone(float from, float to, int rings) {
    std::vector<vec2> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        profile.push_back(glm::max(gfx::around(from + (to - from) * gfx::share(ring, rings)), vec2(0, -1)));
    }
    return gfx::lathe(profile, 16);
}

/// How far forward the glass is at a place on its face.
float tank_front(vec2 place) {
    const vec2 unit = place / vec2(leak_radii);
    return leak_radii.z * std::sqrt(std::max(1 - glm::dot(unit, unit), 0.0f));
}

Mesh leak_tank() {
    constexpr float level = 0.3f;
    constexpr float foam = 0.09f;
    MeshBuilder mesh;
    mesh.add(tank_zone(-gfx::pi / 2, level, 6), glowing(ooze, 0.65f)).touch_up([](gfx::Vertex& vertex) {
        vertex.color = gfx::dimmed(ooze, 0.95f + 0.36f * vertex.position.y);
    });
    mesh.add(tank_zone(level, level + foam, 1), glowing(ooze_foam));
    mesh.add(tank_zone(level + foam, gfx::pi / 2, 4), tank_glass);
    return mesh.build();
}

void add_leak_gauge(MeshBuilder& mesh) {
    const Transform dial = at(leak_gauge).yawed(0.2f);
    mesh.add(gfx::extrusion(gfx::circle(0.54f, 12), 0.5f), tap_copper, dial.moved({0, 0, -0.22}));
    mesh.add(gfx::plate(gfx::circle(0.44f, 12)), glowing(paper), dial.moved({0, 0, 0.05}));
    for (int mark = 0; mark < 7; ++mark) {
        const Paint paint = mark > 4 ? glowing(failing) : leak_dark;
        mesh.add(gfx::plate(gfx::rectangle({mark > 4 ? 0.17 : 0.05, 0.13})), paint,
                 dial.rolled(2.1f - 4.2f * gfx::share(mark, 6)).moved({0, 0.34, 0.07}));
    }
    mesh.add(gfx::box({1.1, 0.2, 0.4}, 0.05f), tank_iron, dial.moved({0, 0.55, -0.08}).rolled(0.3f));
}

Mesh leak_frame() {
    constexpr int rivets = 5;
    MeshBuilder mesh;
    // A hoop at each side bites into the glass, which bulges between them.
    for (const float side : {-1.0f, 1.0f}) {
        const Transform hoop = at({1.62f * side, 0, 0}).scaled({1, 1.12, 0.86}).rolled(gfx::pi / 2);
        mesh.add(gfx::faceted(gfx::lathe({{0.9, -0.2}, {1.12, -0.15}, {1.12, 0.15}, {0.9, 0.2}}, 12)), tank_iron, hoop);
        for (int rivet = 0; rivet < rivets; ++rivet) {
            const vec2 out = 1.13f * gfx::around(2.2f * (gfx::share(rivet, rivets - 1) - 0.5f));
            mesh.add(gfx::box(vec3(0.13f)), gold_pin, hoop.moved({out.y, 0, out.x}));
        }
    }
    mesh.add(gfx::faceted(gfx::lathe({{0, -2.05}, {0.3, -2.05}, {0.36, -1.8}, {0.95, -1.55}, {1.05, -1.35}}, 10)),
             tank_iron, Transform{}.scaled({1, 1, 0.7}));
    mesh.add(gfx::faceted(gfx::lathe({{1.05, 1.36}, {0.95, 1.62}, {0, 1.74}}, 10)), tank_iron,
             Transform{}.scaled({1, 1, 0.7}));
    for (const auto& [place, radius] : {std::pair(vec2(-1.15, -0.55), 0.13f),
                                        {{-1.0, -0.9}, 0.08f},
                                        {{1.2, -0.35}, 0.1f},
                                        {{1.05, -0.85}, 0.14f},
                                        {{0.6, -1.1}, 0.07f},
                                        {{-0.5, -1.15}, 0.1f}}) {
        mesh.add(gfx::ellipsoid({radius, radius, 0.08}, 6), glowing(ooze_foam), at({place, tank_front(place)}));
    }
    add_leak_gauge(mesh);
    return mesh.build();
}

Mesh leak_crack(const std::vector<vec2>& path) {
    MeshBuilder mesh;
    add_line(mesh, path, 0.15f, leak_dark, at({0, 0, 0.04}));
    add_line(mesh, path, 0.06f, glowing(ooze_foam), at({0, 0, 0.07}));
    mesh.repaint([](gfx::Vertex& vertex) { vertex.position.z += tank_front(vertex.position); });
    return mesh.build();
}

Mesh leak_eyeball() {
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid(vec3(1), 12), glowing(paper, 0.7f));
    mesh.add(gfx::ellipsoid({0.56, 0.56, 0.3}, 12), glowing(gfx::rgb(0xffc83c)), at({0, 0, 0.76}));
    mesh.add(gfx::ellipsoid({0.3, 0.3, 0.2}, 10), leak_dark, at({0, 0, 0.92}));
    mesh.add(gfx::plate(gfx::circle(0.1f, 6)), glowing(Color(1)), at({-0.17, 0.15, 1.13}));
    return mesh.build();
}

Mesh leak_eyelid() {
    MeshBuilder mesh;
    mesh.add(tank_zone(0, gfx::pi / 2, 3), {gfx::dimmed(ooze, 0.7f), 0.4f}, Transform{}.scaled(1.14f));
    mesh.add(gfx::torus(1.12f, 0.2f, 14), leak_dark);
    return mesh.build();
}

/// A slack grin, with a stick's gold contacts for teeth.
Mesh leak_grin() {
    const gfx::Outline gape{{-1.1, 0.26}, {-0.95, -0.1}, {-0.5, -0.36}, {0.1, -0.42}, {0.7, -0.28},
                            {1.1, 0.1},   {1.12, 0.3},   {0.5, 0.16},   {-0.4, 0.14}};
    MeshBuilder mesh;
    mesh.add(gfx::extrusion(gape, 0.4f), leak_dark, at({0, 0, -0.08}));
    std::vector<gfx::Joint> lips;
    for (std::size_t index = 0; index <= gape.size(); ++index) {
        lips.push_back({{gape[index % gape.size()], 0.1}, 0.09f});
    }
    mesh.add(gfx::tube(lips, 5), glowing(gfx::rgb(0xcfa4ff), 0.6f));
    for (int tooth = -3; tooth <= 3; ++tooth) {
        const float x = 1.75f * gfx::share(tooth, 7);
        mesh.add(gfx::box({0.18, tooth == 1 ? 0.12 : 0.26, 0.06}), gold_pin, at({x, 0.01f + 0.1f * x * x, 0.14}));
    }
    return mesh.build();
}

Mesh leak_taps() {
    const std::vector<gfx::Joint> pipe{{{-0.1, 0, 0}, 0.36f},
                                       {{0.45, 0.1, 0.1}, 0.28f},
                                       {{0.82, 0.06, 0.3}, 0.32f},
                                       {{0.98, -0.25, 0.3}, 0.27f},
                                       {{0.98, -0.65, 0.3}, 0.25}};
    MeshBuilder mesh;
    for (int arm = 0; arm < 2; ++arm) {
        mesh.bind({.root = arm}).add(gfx::tube(pipe, 8), tap_copper);
        mesh.add(gfx::cylinder(0.38f, 0.22f, 8), tank_glass, at(leak_spout + vec3(0, 0.1, 0)));
        mesh.add(gfx::cylinder(0.4f, 0.16f, 8), tank_glass, at({0.42, 0.09, 0.1}).rolled(gfx::pi / 2));
        mesh.add(gfx::cylinder(0.1f, 0.5f, 6), tank_iron, at(leak_valve - vec3(0, 0.25, 0)));
        mesh.bind({.root = 2 + arm}).add(gfx::torus(0.42f, 0.16f, 10), {failing, 0.4f});
        mesh.add(gfx::box({0.84, 0.08, 0.1}), {failing, 0.4f}).add(gfx::box({0.1, 0.08, 0.84}), {failing, 0.4f});
    }
    return mesh.build();
}

Mesh ram_stick() {
    constexpr vec3 board{0.56, 1.3, 0.1};
    MeshBuilder mesh;
    mesh.add(gfx::box(board), circuit_board, at({0, board.y / 2, 0}));
    for (const float y : {0.25f, 0.53f, 0.81f, 1.09f}) {
        mesh.add(gfx::box({0.24, 0.17, 0.16}), leak_dark, at({0.06, y, 0}));
        mesh.add(gfx::box({0.1, 0.22, 0.13}), gold_pin, at({-0.23, y, 0}));
    }
    return mesh.build();
}

}  // namespace

LeakPieces leak_pieces() {
    return {.tank = leak_tank(),
            .frame = leak_frame(),
            .cracks = {leak_crack({{0.35, 1.35}, {0.15, 1.05}, {0.3, 0.75}, {0.12, 0.45}, {0.26, 0.15}}),
                       leak_crack({{-1.5, 0.1}, {-1.25, -0.1}, {-1.4, -0.45}, {-1.15, -0.75}, {-1.2, -1.05}}),
                       leak_crack({{1.5, 0.05}, {1.28, -0.2}, {1.42, -0.55}, {1.1, -0.7}, {0.9, -1.15}}),
                       leak_crack({{-0.7, -0.95}, {-0.4, -1.2}, {-0.1, -1.02}, {0.2, -1.25}, {0.5, -1.05}})},
            .eye = leak_eyeball(),
            .lid = leak_eyelid(),
            .needle = MeshBuilder()
                          .add(gfx::plate({{-0.07, 0}, {0.07, 0}, {0, 0.42}}), glowing(failing), at({0, 0, 0.09}))
                          .add(gfx::plate(gfx::circle(0.13f, 8)), leak_dark, at({0, 0, 0.11}))
                          .build(),
            .mouth = leak_grin(),
            .taps = leak_taps(),
            .sticks = leak_ram()};
}

Mesh leak_ram() {
    return flock(ram_stick(), leak_sticks);
}

}  // namespace art
