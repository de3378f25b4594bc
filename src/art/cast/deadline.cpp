#include "art/cast/deadline.hpp"

namespace art {
namespace {

constexpr Paint armour{gfx::rgb(0x6a7090)};
constexpr Paint chassis{gfx::rgb(0x2b2d42)};
constexpr Paint red_plate{gfx::rgb(0xc22a3c), 0.2f};
constexpr Paint red_light = glowing(gfx::rgb(0xff3040));
constexpr Paint fang{paper, 0.4f};

void add_clock(MeshBuilder& mesh) {
    constexpr int hours = 12;
    const Transform dial = at(deadline_clock);
    mesh.add(gfx::cylinder(0.42f, 0.2f, hours), {paper, 0.5f}, dial.moved({0, -0.11, 0}));
    mesh.add(gfx::torus(0.44f, 0.12f, hours), red_light, dial.moved({0, -0.02, 0}));
    for (int hour = 0; hour < hours; ++hour) {
        mesh.add(gfx::plate(gfx::rectangle({0.035, 0.08})), chassis,
                 dial.yawed(gfx::turn * gfx::share(hour, hours)).moved({0, 0, 0.32}).pitched(-gfx::pi / 2));
    }
}

Mesh hound_body() {
    MeshBuilder mesh;
    mesh.add(gfx::box({1.15, 1, 1.2}, 0.24f), armour, at({0, 0.05, -1.2}));
    mesh.add(gfx::box({0.6, 0.55, 0.9}, 0.12f), chassis, at({0, 0.08, -0.45}));
    mesh.add(gfx::box({0.85, 0.7, 0.7}, 0.18f), armour, at({0, 0.05, 0.05}));
    mesh.add_pair(gfx::box({0.34, 0.62, 0.8}, 0.12f), red_plate, at({0.64, 0.2, -1.3}).rolled(0.25f));
    mesh.add_pair(gfx::cone(0.1f, 0.42f, 4), armour, at({0.62, 0.45, -1.3}).pitched(0.6f).rolled(-0.5f));
    for (const float z : {-0.5f, -0.15f, 0.2f}) {
        mesh.add(gfx::cone(0.12f, 0.32f, 4), red_light, at({0, 0.34, z}).pitched(0.5f));
    }
    mesh.add(gfx::tube({{{0, 0.2, 0.3}, 0.1f}, {{0, 0.45, 0.75}, 0.07f}, {{0, 0.85, 0.95}, 0}}), chassis);
    add_clock(mesh);
    return mesh.build();
}

Mesh hound_head() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.76, 0.6, 0.66}, 0.15f), armour, at({0, 0.05, -0.22}));
    mesh.add(gfx::box({0.44, 0.28, 0.62}, 0.08f), armour, at({0, -0.04, -0.78}));
    mesh.add(gfx::box({0.22, 0.14, 0.14}, 0.04f), chassis, at({0, 0.07, -1.06}));
    mesh.add_pair(gfx::box({0.24, 0.1, 0.26}), red_light, at({0.24, 0.21, -0.45}).rolled(0.4f));
    mesh.add_pair(gfx::faceted(gfx::cone(0.17f, 0.5f, 4)), red_plate,
                  at({0.26, 0.28, -0.05}).pitched(0.35f).rolled(-0.25f));
    for (const float z : {-0.62f, -0.8f, -0.98f}) {
        mesh.add_pair(gfx::cone(0.05f, 0.17f, 4), fang, at({0.15, -0.16, z}).pitched(gfx::pi));
    }
    return mesh.build();
}

Mesh hound_jaw() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.38, 0.14, 0.8}, 0.05f), chassis, at({0, -0.06, -0.38}));
    mesh.add(gfx::box({0.22, 0.04, 0.6}), red_light, at({0, 0.02, -0.34}));
    mesh.add_pair(gfx::cone(0.05f, 0.16f, 4), fang, at({0.12, 0, -0.68}));
    return mesh.build();
}

Mesh hound_thigh() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.26, deadline_thigh_length + 0.16f, 0.36}, 0.08f), armour,
             at({0, -deadline_thigh_length / 2, 0}));
    mesh.add(gfx::cylinder(0.09f, 0.3f, 6), red_light, at({0, -deadline_thigh_length, 0}).rolled(gfx::pi / 2));
    return mesh.build();
}

Mesh hound_shin() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.15, 0.5, 0.18}), chassis, at({0, -0.25, 0}));
    mesh.add(gfx::box({0.3, 0.16, 0.42}, 0.06f), armour, at({0, -0.5, -0.08}));
    return mesh.build();
}

Mesh hound_cage() {
    constexpr int bars = 10;
    constexpr float radius = 0.85f;
    const std::vector<gfx::Joint> bar{
        {{radius, 0, 0}, 0.022f}, {{radius, 1.3, 0}, 0.022f}, {{0.55, 1.8, 0}, 0.022f}, {{0, 2, 0}, 0.022f}};
    MeshBuilder mesh;
    for (int index = 0; index < bars; ++index) {
        mesh.add(gfx::tube(bar, 4), red_light, Transform{}.yawed(gfx::turn * gfx::share(index, bars)));
    }
    mesh.add(gfx::torus(radius, 0.14f), armour, at({0, 0.06, 0}));
    mesh.add(gfx::cylinder(0.22f, 0.14f), armour, at({0, 2, 0}));
    return mesh.build();
}

}  // namespace

DeadlinePieces deadline_pieces() {
    return {.body = hound_body(),
            .head = hound_head(),
            .jaw = hound_jaw(),
            .thigh = hound_thigh(),
            .shin = hound_shin(),
            .clock_hand = MeshBuilder().add(gfx::box({0.05, 0.03, 0.36}), chassis, at({0, 0.02, -0.14})).build(),
            .cage = hound_cage()};
}

}  // namespace art
