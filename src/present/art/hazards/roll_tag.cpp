#include "present/art/hazards/roll_tag.hpp"

#include "present/art/icons.hpp"

namespace art {

Mesh roll_tag(RollEffect effect) {
    const auto board = [](float margin) {
        const float half = 1.05f + margin;
        const float foot = 0.34f - margin;
        const float top = 1.06f + margin;
        const float point = 0.32f + margin / 2;
        return gfx::plate({{0, -1.4f * margin},
                           {point, foot},
                           {half, foot},
                           {half, top},
                           {-half, top},
                           {-half, foot},
                           {-point, foot}});
    };
    MeshBuilder mesh;
    mesh.add(board(0.08f), glowing(ink)).add(board(0), glowing(Color(1)), at({0, 0, 0.03}));
    const Transform picture = at({-0.68, roll_tag_word.y, 0.06}).scaled(0.28f);
    if (effect == RollEffect::sends_back) {
        add_line(mesh, {{-0.65, 0.9}, {-0.65, -0.5}, {-0.3, -0.85}, {0.1, -0.85}, {0.45, -0.5}, {0.45, 0.2}}, 0.36f,
                 glowing(ink), picture);
        mesh.add(gfx::plate({{-0.15, 0.15}, {1.05, 0.15}, {0.45, 1}}), glowing(ink), picture);
    } else {
        mesh.add(gfx::plate(stroke({0, 1}, {0, 0.3}, 0.5f)), glowing(ink), picture);
        mesh.add(gfx::plate({{-0.75, 0.35}, {0, -0.45}, {0.75, 0.35}}), glowing(ink), picture);
        mesh.add(gfx::plate(stroke({-0.95, -0.8}, {0.95, -0.8}, 0.36f)), glowing(ink), picture);
    }
    return mesh.build();
}

}  // namespace art
