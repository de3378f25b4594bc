#include "art/corridor/deck.hpp"

#include "art/corridor/hull.hpp"

namespace art {
namespace {

/// Few texels lie along the corridor, where the floor is foreshortened, so that it stays sharp across.
constexpr vec2 plating_size{512, 256};

Paint grey(float brightness, float opacity = 1) {
    return {{brightness, brightness, brightness, opacity}};
}

void paint_plate(gfx::TexturePainter& picture, vec2 corner, vec2 size, float brightness) {
    picture.rectangle(corner + vec2(3, 1.5), size - vec2(6, 3), grey(brightness + 0.14f), 3)
        .rectangle(corner + vec2(5, 3), size - vec2(10, 4.5), grey(brightness), 3);
    for (const float x : {12.0f, size.x - 17}) {
        for (const float y : {7.0f, size.y - 9}) {
            picture.rectangle(corner + vec2(x, y), {5, 2.5}, grey(0.42f), 1);
        }
    }
}

gfx::Texture plating_picture(float lane_width) {
    const float lane = plating_size.x * lane_width / (2 * corridor_half_width);
    const float shoulder = plating_size.x / 2 - 1.5f * lane;
    const vec2 plate{lane, plating_size.y / 2};
    gfx::TexturePainter picture(plating_size, grey(0.36f));
    for (const float column : {0.0f, 1.0f, 2.0f}) {
        const bool middle = column == 1;
        const vec2 corner{shoulder + column * lane, middle ? plate.y / 2 : 0};
        paint_plate(picture, corner, plate, middle ? 0.8f : 0.68f);
        paint_plate(picture, corner + vec2(0, plate.y), plate, middle ? 0.75f : 0.63f);
        for (const float slot : {0.0f, 1.0f, 2.0f, 3.0f, 4.0f}) {
            picture.rectangle(corner + vec2(0.3f * lane, 42 + 9 * slot), {0.4f * lane, 4}, grey(0.3f, 0.35f), 2);
        }
    }
    constexpr int bars = 16;
    for (int bar = 0; bar < bars; ++bar) {
        for (const float x : {12.0f, plating_size.x - shoulder + 12}) {
            picture.rectangle({x, plating_size.y * gfx::share(bar, bars)}, {std::max(shoulder - 24, 0.0f), 9},
                              grey(0.56f), 2);
        }
    }
    return picture.noise({24, 3}, grey(0.3f, 0.22f), 2).blob(plating_size / 2.0f, {260, 120}, grey(1, 0.22f)).build();
}

/// In pieces, because fog is worked out at vertices.
template <class AddPiece>
void along_deck(float near_z, float far_z, AddPiece add_piece) {
    constexpr int pieces = 16;
    for (int piece = 0; piece < pieces; ++piece) {
        const float near = glm::mix(near_z, far_z, gfx::share(piece, pieces));
        const float far = glm::mix(near_z, far_z, gfx::share(piece + 1, pieces));
        add_piece([=](float left, float right, float y) {
            return gfx::face({{left, y, near}, {right, y, near}, {right, y, far}, {left, y, far}});
        });
    }
}

}  // namespace

Mesh deck_plating(float lane_width, float near_z, float far_z) {
    MeshBuilder mesh;
    mesh.wear(plating_picture(lane_width));
    along_deck(near_z, far_z, [&](const auto& strip) {
        mesh.add(strip(-corridor_half_width, corridor_half_width, 0), {Color(1)});
        mesh.project({-corridor_half_width, 0, 0}, {2 * corridor_half_width, 0, 0}, {0, 0, bay_length});
    });
    return mesh.build();
}

Mesh lane_lines(float lane_width, float near_z, float far_z) {
    constexpr float half_width = 0.085f;
    constexpr float lift = 0.012f;
    MeshBuilder mesh;
    along_deck(near_z, far_z, [&](const auto& strip) {
        for (const float lanes_out : {-1.5f, -0.5f, 0.5f, 1.5f}) {
            const float x = lanes_out * lane_width;
            const auto fade = [&](gfx::Vertex& vertex) {
                vertex.color.a = vertex.position.x == x ? 0.6f + 0.2f * std::abs(lanes_out) : 0;
            };
            mesh.add(strip(x - half_width, x, lift), glowing(Color(1))).touch_up(fade);
            mesh.add(strip(x, x + half_width, lift), glowing(Color(1))).touch_up(fade);
        }
    });
    return mesh.build();
}

}  // namespace art
