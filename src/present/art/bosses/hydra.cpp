#include "present/art/bosses/hydra.hpp"

#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr Paint old_ivory{gfx::rgb(0xfff0d8), 0.55f};

Paint scales_of(Color color, float brightness = 1) {
    return {gfx::dimmed(color, brightness), 0.42f};
}

gfx::Shape barb(float radius, float length) {
    return gfx::faceted(gfx::cone(radius, length, 4));
}

void add_commit(MeshBuilder& mesh, Color color) {
    const Transform forward = Transform{}.pitched(gfx::pi / 2);
    mesh.add(gfx::lathe({{0, -0.2}, {0.28, -0.08}, {0.28, 0.19}}, 8), glowing(color, 0.6f), forward);
    mesh.add(gfx::plate(gfx::circle(0.28f, 8)), glowing(paper), at({0, 0, 0.19}));
    mesh.add(gfx::plate(gfx::circle(0.18f, 8)), glowing(gfx::dimmed(color, 0.55f)), at({0, 0, 0.22}));
}

void add_glare(MeshBuilder& mesh) {
    const gfx::Outline eye{{-0.17, -0.07}, {0.1, -0.1}, {0.2, 0.12}};
    const Transform socket = at({0.3, 0.43, 0.47}).yawed(0.35f).pitched(-0.35f);
    mesh.add_pair(gfx::extrusion(eye, 0.1f), glowing(gfx::rgb(0xfff25a)), socket.scaled(1.3f));
    mesh.add_pair(gfx::plate(gfx::rectangle({0.05, 0.14})), glowing(ink), socket.moved({0.04, -0.03, 0.07}));
}

void add_horn(MeshBuilder& mesh) {
    const std::vector<gfx::Joint> curve{
        {{-0.05, -0.05, 0}, 0.19f}, {{0.27, 0.14, 0}, 0.17f}, {{0.43, 0.38, 0}, 0.11f}, {{0.37, 0.66, 0}, 0.01f}};
    mesh.add(gfx::faceted(gfx::tube(curve, 5)), old_ivory);
}

void add_skull(MeshBuilder& mesh, Color color) {
    const std::vector<gfx::Section> brow_to_nose{{{0, 0.25, -0.45}, {0, 0}},     {{0, 0.28, -0.25}, {0.5, 0.36}},
                                                 {{0, 0.3, 0.28}, {0.56, 0.36}}, {{0, 0.16, 0.6}, {0.38, 0.19}},
                                                 {{0, 0.13, 1.0}, {0.31, 0.16}}, {{0, 0.11, 1.1}, {0, 0}}};
    mesh.add(gfx::faceted(gfx::loft(brow_to_nose, 8, 0.4f)), scales_of(color));
    add_glare(mesh);
    mesh.add_pair(gfx::box({0.09, 0.08, 0.1}), glowing(ink), at({0.13, 0.21, 1.02}).rolled(0.4f));
    // What is left of a horn.
    mesh.add_pair(barb(0.15f, 0.24f), glowing(failing), at(hydra_horn).rolled(-1));
    mesh.add_pair(barb(0.2f, 0.45f), scales_of(color, 0.6f), at({0.45, 0.2, -0.1}).rolled(-1.35f));
    mesh.add(barb(0.13f, 0.34f), scales_of(color, 0.6f), at({0, 0.6, 0.05}));
    mesh.add_pair(barb(0.08f, 0.34f), old_ivory, at({0.22, 0.03, 0.93}).pitched(gfx::pi));
    mesh.add_pair(barb(0.07f, 0.2f), old_ivory, at({0.31, 0.03, 0.62}).pitched(gfx::pi));
    mesh.add(gfx::box({0.6, 0.4, 0.3}), glowing(gfx::rgb(0x7a1030)), at({0, -0.12, 0.05}));
}

void add_jaw(MeshBuilder& mesh, Color color) {
    const std::vector<gfx::Section> throat_to_chin{{{0, -0.1, -0.25}, {0, 0}},
                                                   {{0, -0.14, 0.1}, {0.46, 0.17}},
                                                   {{0, -0.1, 0.9}, {0.26, 0.1}},
                                                   {{0, -0.1, 1.02}, {0, 0}}};
    mesh.add(gfx::faceted(gfx::loft(throat_to_chin, 6, 0.4f)), scales_of(color, 0.7f));
    mesh.add(gfx::box({0.36, 0.06, 0.7}), glowing(failing), at({0, 0.01, 0.42}));
    mesh.add_pair(barb(0.06f, 0.22f), old_ivory, at({0.15, -0.02, 0.86}));
}

constexpr Color hydra_hide = gfx::rgb(0x8a62e8);

void add_foreleg(MeshBuilder& mesh, const Transform& side) {
    const std::vector<gfx::Joint> shoulder_to_wrist{
        {{0.6, 0.05, 0}, 0.3f}, {{1.25, -0.05, 0.1}, 0.24f}, {{1.3, -0.22, 0.5}, 0.17f}};
    const Transform paw = side.moved({1.3, -0.22, 0.55});
    mesh.add(gfx::faceted(gfx::tube(shoulder_to_wrist, 5)), scales_of(hydra_hide, 0.75f), side);
    mesh.add(gfx::faceted(gfx::ellipsoid({0.32, 0.2, 0.24}, 6)), scales_of(hydra_hide), paw);
    for (const float splay : {-1.0f, 0.0f, 1.0f}) {
        mesh.add(barb(0.1f, 0.38f), old_ivory,
                 paw.moved({0.19f * splay, -0.03, 0.15}).rolled(0.35f * splay).pitched(2.6f));
    }
}

}  // namespace

Mesh hydra_branch(Color color) {
    MeshBuilder mesh;
    int bone = 0;
    for (int link = 0; link < hydra_links; ++link) {
        mesh.bind({.root = bone++});
        // Links overlap, so that a bend opens no gap.
        mesh.add(gfx::tube({{{0, -0.1, 0}, 0.17f}, {{0, 1.1, 0}, 0.16f}}, 5), {color, 0.55f});
    }
    for (int commit = 0; commit < hydra_commits; ++commit) {
        add_commit(mesh.bind({.root = bone++}), color);
    }
    add_skull(mesh.bind({.root = bone++}), color);
    add_jaw(mesh.bind({.root = bone++}), color);
    for (int side = 0; side < 2; ++side) {
        add_horn(mesh.bind({.root = bone++}));
        mesh.bind({.root = bone++}).add(gfx::box({0.56, 0.13, 0.3}), scales_of(color, 0.3f));
    }
    return mesh.build();
}

Mesh hydra_body() {
    MeshBuilder mesh;
    mesh.bind({.root = 0}).add(gfx::faceted(gfx::ellipsoid({1.05, 0.7, 0.6}, 10)), scales_of(hydra_hide, 0.8f));
    mesh.add_pair(barb(0.14f, 0.42f), old_ivory, at({0.68, 0.28, 0.3}).rolled(-0.75f));
    add_foreleg(mesh.bind({.root = 1}), Transform{}.scaled({-1, 1, 1}));
    add_foreleg(mesh.bind({.root = 2}), {});
    return mesh.build();
}

Mesh hydra_emblem() {
    const Transform face = at({0, 0, 0.52});
    MeshBuilder mesh;
    mesh.add(gfx::faceted(gfx::lathe({{0, -0.45}, {0.78, -0.2}, {0.78, 0.25}, {0.6, 0.48}}, 8)),
             {gfx::rgb(0xd8c8ff), 0.25f}, Transform{}.pitched(gfx::pi / 2));
    mesh.add(gfx::plate(gfx::circle(0.62f, 8)), glowing(gfx::rgb(0x5a2cc0)), at({0, 0, 0.49}));
    add_line(mesh, {{-0.27, 0.24}, {0, -0.04}, {0.27, 0.24}}, 0.09f, glowing(paper), face);
    add_line(mesh, {{0, 0}, {0, -0.33}}, 0.09f, glowing(paper), face);
    for (const vec2 commit : {vec2(-0.27, 0.24), vec2(0.27, 0.24), vec2(0, -0.33)}) {
        mesh.add(gfx::plate(gfx::circle(0.13f, 8)), glowing(paper), face.moved({commit, 0.01}));
    }
    return mesh.build();
}

}  // namespace art
