// The gantry that announces a set piece.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"

namespace art {

Mesh gantry(Color color) {
    constexpr Paint iron{gfx::rgb(0x25274a), 0.5f};
    constexpr float post_x = 3.85f;
    constexpr vec2 post{0.6, 0.7};
    constexpr vec3 board{gantry_lettering.x + 1.3f, gantry_lettering.y + 0.75f, 0.5};
    constexpr float height = gantry_board.y + 0.3f;
    constexpr float buried = 4;  // The scenery may sink.
    const Paint light = glowing(glm::mix(color, paper, 0.25f));
    MeshBuilder mesh;
    mesh.add_pair(gfx::box({post.x, height + buried, post.y}, 0.08f), iron, at({post_x, (height - buried) / 2, 0}));
    mesh.add_pair(gfx::box({post.x + 0.3f, 0.9, post.y + 0.3f}, 0.12f), {steel, 0.6f}, at({post_x, 0.35, 0}));
    mesh.add_pair(gfx::box({post.x + 0.2f, 0.3, post.y + 0.2f}, 0.08f), light, at({post_x, height, 0}));
    mesh.add_pair(gfx::box({0.2, 1.5, 0.3}), {steel, 0.6f},
                  at({post_x - 0.55f, gantry_board.y - 1.3f, 0}).rolled(0.7f));
    for (int lamp = 0; lamp < 6; ++lamp) {
        mesh.add_pair(gfx::plate(chamfered({0.3, 0.46}, 0.08f)), light,
                      at({post_x, 1.3f + 0.68f * static_cast<float>(lamp), post.y / 2 + 0.02f}));
    }
    const Transform centre = at({0, gantry_board.y, 0});
    add_rimmed_slab(mesh, board, 0.45f, color, centre);
    mesh.add(gfx::plate(chamfered(vec2(board) - 0.42f, 0.34f)), glowing(ink),
             centre.moved({0, 0, board.z / 2 + 0.03f}));
    // The line on the floor where it starts.
    for (const float x : columns({.width = 2 * post_x - post.x}, 7)) {
        for (const float row : {-1.0f, 1.0f}) {
            mesh.add(gfx::plate(gfx::rectangle({0.5, 0.7})), light,
                     at({x + 0.25f * row, 0.04, 0.35f * row}).pitched(-gfx::pi / 2));
        }
    }
    return mesh.build();
}

}  // namespace art
