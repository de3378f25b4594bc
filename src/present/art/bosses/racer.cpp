#include "present/art/bosses/racer.hpp"

#include "present/art/props.hpp"

namespace art {
namespace {

constexpr Paint spool_wood{gfx::rgb(0xf6ead2), 0.35f};
constexpr Paint needle_steel{gfx::rgb(0xc8d0ec), 0.4f};
constexpr Paint racer_dark{gfx::rgb(0x241c48), 0.5f};
constexpr Paint racing_red{gfx::rgb(0xf0424e), 0.4f};

Paint thread_paint(Color thread) {
    return {thread, 0.4f};
}

void add_spool(MeshBuilder& mesh, Color thread) {
    constexpr int windings = 5;
    constexpr float half_height = 0.58f;
    for (int winding = 0; winding < windings; ++winding) {
        const float y = half_height * (2 * gfx::share(winding, windings) - 0.8f);
        const float radius = 0.5f + 0.07f * y;
        mesh.add(gfx::lathe({{radius - 0.09f, -0.13}, {radius, -0.04}, {radius, 0.04}, {radius - 0.09f, 0.13}}, 10),
                 thread_paint(gfx::dimmed(thread, winding % 2 == 0 ? 1 : 0.8f)), at({0, y, 0}));
    }
    for (const auto& [y, radius] : {std::pair(-half_height, 0.6f), {half_height, 0.74f}}) {
        mesh.add(gfx::faceted(gfx::lathe({{0, -0.09}, {radius, -0.07}, {radius, 0.07}, {0, 0.09}}, 10)), spool_wood,
                 at({0, y * 1.1f, 0}));
    }
    // A chequered bib, before and behind.
    for (const float facing : {0.0f, gfx::pi}) {
        const Transform bib = Transform{}.yawed(facing).moved({0, 0.03, 0.54});
        mesh.add(gfx::box({0.62, 0.62, 0.05}), glowing(paper, 0.7f), bib);
        for (int square = 0; square < 9; square += 2) {
            const vec2 place{square % 3 - 1, square / 3 - 1};
            mesh.add(gfx::plate(gfx::rectangle(vec2(0.19f))), racer_dark, bib.moved({0.19f * place, 0.04}));
        }
    }
}

/// A helmet drawn out behind like a drop, goggles, a grin, wings and the needle.
void add_racer_head(MeshBuilder& mesh, Color thread) {
    mesh.add(gfx::ellipsoid({0.62, 0.56, 0.6}, 10), spool_wood, at({0, -0.06, 0.02}));
    mesh.add(gfx::loft({{{0, 0.48, 0.56}, {0, 0}},
                        {{0, 0.42, 0.4}, {0.48, 0.36}},
                        {{0, 0.3, -0.08}, {0.7, 0.6}},
                        {{0, 0.3, -0.62}, {0.48, 0.44}},
                        {{0, 0.42, -1.45}, {0, 0}}},
                       10),
             thread_paint(thread));
    mesh.add(gfx::cylinder(0.72f, 0.16f, 10), racer_dark, at({0, racer_eye.y, -0.08}));
    const Transform goggle = at(racer_eye).yawed(0.28f);
    mesh.add_pair(gfx::extrusion(gfx::circle(0.34f, 10), 0.26f), racer_dark, goggle);
    mesh.add_pair(gfx::plate(gfx::circle(0.27f, 10)), glowing(Color(1)), goggle.moved({0, 0, 0.14}));
    mesh.add_pair(gfx::plate(gfx::circle(0.12f, 8)), glowing(ink), goggle.moved({-0.05, -0.02, 0.16}));
    mesh.add(gfx::faceted(gfx::cone(0.13f, 1.05f, 6)), needle_steel, at({0, -0.1, 0.52}).pitched(1.5f));
    const Transform grin = at({0, -0.37, 0.1});
    const auto smiling = [](gfx::Vertex& vertex) {
        vertex.position.y += 0.75f * vertex.position.x * vertex.position.x;
    };
    mesh.add(gfx::ellipsoid({0.55, 0.17, 0.46}, 12), racer_dark, grin).touch_up(smiling);
    mesh.add(gfx::ellipsoid({0.5, 0.11, 0.5}, 12), glowing(Color(1), 0.8f), grin.moved({0, 0.02, 0.01}))
        .touch_up(smiling);
    const gfx::Outline wing{{0, -0.16}, {0.4, -0.02}, {0.32, 0.1}, {0.62, 0.3}, {0.48, 0.38}, {0.74, 0.78}, {0, 0.3}};
    mesh.add_pair(gfx::extrusion(wing, 0.09f), glowing(thread, 0.7f), at({0.62, 0.2, -0.05}).yawed(0.6f));
}

void add_rocket_shoe(MeshBuilder& mesh, Color thread) {
    mesh.add(gfx::loft({{{0, -0.16, 0.82}, {0, 0}},
                        {{0, -0.14, 0.62}, {0.24, 0.14}},
                        {{0, -0.04, 0.1}, {0.26, 0.25}},
                        {{0, -0.04, -0.24}, {0.22, 0.25}},
                        {{0, -0.04, -0.3}, {0, 0}}},
                       8, 0.3f),
             racing_red);
    mesh.add(gfx::box({0.54, 0.12, 1.1}, 0.04f), spool_wood, at({0, -0.29, 0.24}));
    mesh.add(gfx::cylinder(0.2f, 0.14f, 8), spool_wood, at({0, 0.22, -0.02}));
    const Transform jet = at({0, -0.08, -0.28}).pitched(-gfx::pi / 2);
    mesh.add(gfx::cone(0.2f, 0.8f, 6), glowing(paper), jet).touch_up([thread](gfx::Vertex& vertex) {
        vertex.color = vertex.position.z < -0.5f ? thread : paper;
    });
}

gfx::Shape racer_link(float from, float to) {
    return gfx::lathe({{0, -0.08}, {from, 0}, {to, 1}, {0, 1.08}}, 5);
}

}  // namespace

Mesh racer_sprinter(Color thread) {
    MeshBuilder mesh;
    const auto on = [&](int bone) -> MeshBuilder& { return mesh.bind({.root = bone}); };
    add_spool(on(racer_bone::spool), thread);
    add_racer_head(on(racer_bone::head), thread);
    for (int side = 0; side < 2; ++side) {
        on(racer_bone::brows + side).add(gfx::box({0.56, 0.12, 0.16}), racer_dark);
        on(racer_bone::fists + side).add(gfx::faceted(gfx::ellipsoid(vec3(0.27f), 6)), spool_wood);
        add_rocket_shoe(on(racer_bone::shoes + side), thread);
    }
    for (int limb = racer_bone::limbs; limb < racer_bone::fists; ++limb) {
        const bool upper = limb % 2 == 0;
        on(limb).add(upper ? racer_link(0.19f, 0.13f) : racer_link(0.13f, 0.1f), thread_paint(thread));
    }
    for (int pin = 0; pin < racer_pins; ++pin) {
        on(racer_bone::pins + pin).add(gfx::cylinder(0.035f, 0.6f, 4), needle_steel, at({0, 0.3, 0}));
        mesh.add(gfx::ellipsoid(vec3(0.15f), 6), pin % 2 == 0 ? racing_red : spool_wood, at({0, 0.62, 0}));
    }
    for (int link = 0; link < racer_thread_links; ++link) {
        on(racer_bone::links + link).add(racer_link(0.06f, 0.06f), glowing(thread));
    }
    return mesh.build();
}

Mesh racer_tangle() {
    constexpr int loops = 14;
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid(vec3(0.9f), 8), racer_dark);
    for (int loop = 0; loop < loops; ++loop) {
        const auto turn = static_cast<float>(loop);
        mesh.add(gfx::torus(0.9f + 0.004f * turn, 0.17f, 14), thread_paint(racer_threads[loop % 2]),
                 Transform{}.rolled(2.4f * turn).pitched(0.9f * turn));
    }
    const Transform lock = at({0, -0.32, 1.08});
    mesh.add(gfx::torus(0.2f, 0.09f, 10), needle_steel, lock.moved({0, 0.26, 0}).pitched(gfx::pi / 2));
    mesh.add(gfx::box({0.62, 0.5, 0.2}, 0.06f), racing_red, lock);
    mesh.add(gfx::plate(gfx::circle(0.08f, 8)), racer_dark, lock.moved({0, 0.05, 0.11}));
    mesh.add(gfx::plate(gfx::rectangle({0.06, 0.18})), racer_dark, lock.moved({0, -0.06, 0.11}));
    return mesh.build();
}

}  // namespace art
