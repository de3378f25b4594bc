#include "art/bosses/monolith.hpp"

#include "art/icons.hpp"

namespace art {
namespace {

constexpr Paint enamel{gfx::rgb(0xb0a08e), 0.15f};
constexpr Paint bakelite{gfx::rgb(0x2a2030)};
constexpr float cabinet_front = monolith_size.z / 2;

Mesh monolith_cabinet() {
    MeshBuilder mesh;
    mesh.add(gfx::box(monolith_size, 0.16f), enamel);
    mesh.add(gfx::box({2.36, 1.3, 0.06}), bakelite, at({0, monolith_reel.y, cabinet_front}));
    mesh.add_pair(gfx::box({1.25, 0.26, 0.3}, 0.05f), {gfx::rgb(0x6e6058)},
                  at({0.62, 1.56, cabinet_front + 0.1f}).rolled(0.26f));

    // A furnace behind a grille makes the mouth.
    mesh.add(gfx::box({1.9, 0.66, 0.06}), glowing(ember), at({0, -0.25, cabinet_front}));
    for (const float x : {0.16f, 0.48f, 0.8f}) {
        mesh.add_pair(gfx::box({0.15, 0.74, 0.14}), bakelite, at({x, -0.25, cabinet_front}));
    }
    mesh.add(gfx::box({2.1, 0.8, 0.06}), bakelite, at({0, -1.3, cabinet_front}));
    constexpr int lamps_across = 7;
    for (int lamp = 0; lamp < 2 * lamps_across; ++lamp) {
        const vec3 place{1.96f * gfx::share(lamp % lamps_across - 3, lamps_across), lamp < lamps_across ? -1.15 : -1.45,
                         cabinet_front + 0.05f};
        mesh.add(gfx::plate(gfx::circle(0.08f, 6)), glowing(lamp % 3 == 0 ? paper : ember), at(place));
    }
    return mesh.build();
}

Mesh monolith_cracks() {
    const std::vector<std::vector<vec2>> paths{
        {{-1.3, 0.3}, {-0.95, 0.12}, {-1.1, -0.4}, {-0.85, -0.75}, {-1.15, -1.2}},
        {{1.3, -0.7}, {0.8, -0.78}, {0.45, -0.62}, {0.2, -1}, {0.4, -1.6}, {0.15, -1.9}},
        {{0.1, 1.95}, {-0.08, 1.4}, {0.08, 0.8}, {-0.1, 0.35}, {0.3, 0.15}},
    };
    MeshBuilder mesh;
    for (const std::vector<vec2>& path : paths) {
        for (std::size_t joint = 1; joint < path.size(); ++joint) {
            mesh.add(gfx::plate(stroke(path[joint - 1], path[joint], 0.08f)), glowing(gfx::rgb(0xffa040)),
                     at({0, 0, cabinet_front + 0.09f}));
        }
    }
    return mesh.build();
}

Mesh monolith_tape_reel() {
    const Transform upright = Transform{}.pitched(gfx::pi / 2);
    MeshBuilder mesh;
    mesh.add(gfx::cylinder(0.48f, 0.08f, 14), glowing(ember), upright);
    mesh.add(gfx::cylinder(0.15f, 0.2f, 8), glowing(paper), upright);
    for (int spoke = 0; spoke < 3; ++spoke) {
        mesh.add(gfx::box({0.2, 0.22, 0.12}), bakelite,
                 Transform{}.rolled(gfx::turn * gfx::share(spoke, 3)).moved({0, 0.3, 0}));
    }
    return mesh.build();
}

Mesh monolith_slab() {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.72, 1.1, 1.1}, 0.1f), {gfx::rgb(0x857670), 0.1f});
    for (const float y : {-0.25f, 0.0f, 0.25f}) {
        mesh.add(gfx::plate(gfx::rectangle({0.42, 0.08})), y > 0 ? glowing(ember) : bakelite, at({0, y, 0.57}));
    }
    return mesh.build();
}

}  // namespace

MonolithPieces monolith_pieces() {
    return {monolith_cabinet(), monolith_cracks(), monolith_tape_reel(), monolith_slab()};
}

}  // namespace art
