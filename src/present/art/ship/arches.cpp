#include "present/art/ship/arches.hpp"

#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr Paint arch_light = glowing(Color(1));
constexpr Paint arch_casing{gfx::rgb(0x3c4058), 0.3f};
constexpr float door_post_width = 0.16f;

/// Up one post, over a half circle and down the other.
std::vector<gfx::Joint> arch_path(float half_width, float thickness) {
    constexpr int steps = 8;
    std::vector<gfx::Joint> path{{{half_width, 0, 0}, thickness}};
    for (int step = 0; step <= steps; ++step) {
        const vec2 out = half_width * gfx::around(gfx::pi * gfx::share(step, steps));
        path.push_back({{out.x, gate_height + thickness - half_width + out.y, 0}, thickness});
    }
    path.push_back({{-half_width, 0, 0}, thickness});
    return path;
}

void add_signboard(MeshBuilder& mesh, vec2 size, float corner) {
    constexpr float rim = 0.07f;
    mesh.add(gfx::plate(chamfered(size - 2 * rim, corner - rim / 2)), glowing(gfx::rgb(0x1c1c30)), at({0, 0, 0.09}));
    mesh.add(gfx::extrusion(chamfered(size, corner), 0.12f), arch_light);
}

}  // namespace

Mesh gate_arch(float lane_width) {
    constexpr float thickness = 0.11f;
    const float half_width = lane_width / 2;
    MeshBuilder mesh;
    mesh.add(gfx::tube(arch_path(half_width, thickness), 5), arch_light, at({0, 0, 0.1}));
    mesh.add(gfx::tube(arch_path(half_width, 1.7f * thickness), 4), arch_casing, at({0, -0.07, -0.12}));
    mesh.add_pair(gfx::box({0.42, 0.34, 0.7}, 0.08f), arch_casing, at({half_width, 0.17, 0}));
    // The posts are branches, with commits on them.
    for (const float height : {1.1f, 2.0f, 2.9f}) {
        const Transform node = at({half_width, height, 0.26});
        mesh.add_pair(gfx::plate(gfx::circle(0.1f, 8)), glowing(ink), node.moved({0, 0, 0.02}));
        mesh.add_pair(gfx::plate(gfx::circle(0.23f, 10)), arch_light, node);
    }
    return mesh.build();
}

Mesh gate_sign() {
    MeshBuilder mesh;
    add_signboard(mesh, gate_sign_size, 0.3f);
    return mesh.build();
}

Mesh fork_door_frame(float lane_width) {
    const float post_x = (lane_width - door_post_width) / 2;
    constexpr float corner = 0.45f;
    const gfx::Outline bracket{{0, -corner}, {0, 0}, {-corner, 0}};
    MeshBuilder mesh;
    mesh.add_pair(gfx::box({door_post_width, fork_door_height, 0.4}, 0.04f), glowing(Color(1), 0.8f),
                  at({post_x, fork_door_height / 2, 0}));
    mesh.add_pair(gfx::extrusion(bracket, 0.3f), glowing(Color(1), 0.8f), at({post_x, fork_door_height, 0}));
    mesh.add(gfx::box({lane_width, 0.3, 0.5}, 0.06f), glowing(Color(1), 0.8f), at({0, fork_door_height + 0.1f, 0}));
    mesh.add_pair(gfx::box({0.26, 0.5, 0.7}, 0.06f), arch_casing, at({post_x - 0.05f, 0.25, 0}));
    for (const float height : {1.3f, 2.3f, 3.3f}) {
        mesh.add_pair(gfx::box({0.2, 0.16, 0.5}), arch_casing, at({post_x - 0.02f, height, 0}));
    }
    return mesh.build();
}

Mesh fork_door_shutter(float lane_width) {
    constexpr int slats = 8;
    constexpr float pitch = fork_door_height / slats;
    MeshBuilder mesh;
    // The sign of a branch: two commits on a line, and a third that forks from it.
    const Transform middle = at({0, -0.45f * fork_door_height, 0.04});
    add_line(mesh, {{-0.25, 0.6}, {-0.25, -0.6}}, 0.11f, arch_light, middle);
    add_line(mesh, {{-0.25, -0.35}, {0.32, -0.02}, {0.32, 0.3}}, 0.11f, arch_light, middle);
    for (const vec2 commit : {vec2(-0.25, 0.6), vec2(-0.25, -0.6), vec2(0.32, 0.3)}) {
        mesh.add(gfx::plate(gfx::oval(commit, vec2(0.2f), 10)), arch_light, middle);
    }
    for (int slat = 0; slat < slats; ++slat) {
        const float shade = (slat % 2 == 0 ? 0.24f : 0.3f) + 0.25f * gfx::share(slat, slats);
        mesh.add(gfx::plate(gfx::rectangle({lane_width - 2 * door_post_width, pitch})),
                 glowing(gfx::dimmed(Color(1), shade)), at({0, -pitch * (static_cast<float>(slat) + 0.5f), 0}));
    }
    return mesh.build();
}

Mesh fork_sign() {
    constexpr float corner = 0.2f;
    const vec2 half = fork_sign_size / 2.0f;
    const float under = half.y - fork_sign_heading;
    const gfx::Outline heading{{-half.x, under},          {half.x, under},           {half.x, half.y - corner},
                               {half.x - corner, half.y}, {corner - half.x, half.y}, {-half.x, half.y - corner}};
    const gfx::Outline pointer{{-0.3, 0}, {0, -0.3}, {0.3, 0}};
    MeshBuilder mesh;
    mesh.add(gfx::plate(heading), arch_light, at({0, 0, 0.11}));
    mesh.add(gfx::plate(pointer), arch_light, at({0, -half.y, 0.06}));
    add_signboard(mesh, fork_sign_size, corner);
    return mesh.build();
}

Mesh flight_ring() {
    constexpr int sides = 14;
    MeshBuilder mesh;
    for (int side = 0; side < sides; ++side) {
        const vec2 from = gfx::around(gfx::turn * gfx::share(side, sides));
        const vec2 to = gfx::around(gfx::turn * gfx::share(side + 1, sides));
        const auto band = [&](float inner, float outer, float z) {
            return gfx::face({{from * inner, z}, {from * outer, z}, {to * outer, z}, {to * inner, z}});
        };
        mesh.add(band(0.9f, 1.02f, 0.03f), glowing(gfx::dimmed(Color(1), side % 2 == 0 ? 1 : 0.8f)));
        // A dark edge, for where the sky is as bright as the ring.
        mesh.add(band(0.86f, 1.06f, 0), glowing(gfx::rgb(0x303850)));
    }
    return mesh.build();
}

}  // namespace art
