#include "art/wall_dressing.hpp"

#include "core/random.hpp"

namespace art {
namespace {

constexpr vec2 opening{6.2, 3.3};
constexpr float opening_y = 3.25f;
constexpr Color casing = gfx::rgb(0x32357a);

float between(core::Random& random, float low, float high) {
    return glm::mix(low, high, static_cast<float>(random.unit()));
}

void add_racks(MeshBuilder& mesh, Color accent, core::Random& random) {
    constexpr int shelves = 6;
    for (const float x : {-2.2f, 0.0f, 2.2f}) {
        for (int shelf = 0; shelf < shelves; ++shelf) {
            const Transform unit = at({x, 1.65f + 3.4f * gfx::share(shelf, shelves), 0.37});
            const Color lamp = random.chance(0.6) ? accent : gfx::rgb(0x6f7cff);
            mesh.add(gfx::plate(gfx::rectangle({between(random, 0.25f, 0.7f), 0.1})), glowing(gfx::dimmed(lamp, 0.8f)),
                     unit.moved({between(random, -0.4f, 0.4f), 0, 0.02}));
            mesh.add(gfx::plate(gfx::rectangle({1.66, 0.42})), glowing(gfx::rgb(0x12133a)), unit);
        }
        mesh.add(gfx::box({1.95, 3.9, 0.7}), {casing}, at({x, 3.05, 0}));
    }
}

void add_pane(MeshBuilder& mesh, Color low, Color high) {
    MeshBuilder pane;
    pane.add(gfx::plate(gfx::rectangle(opening)), glowing(low), at({0, opening_y, 0.04}));
    pane.repaint([&](gfx::Vertex& vertex) { vertex.color = vertex.position.y > opening_y ? high : low; });
    for (const float side : {-1.0f, 1.0f}) {
        mesh.add(gfx::box({opening.x + 0.4f, 0.2, 0.4}), {casing}, at({0, opening_y + side * opening.y / 2, 0}));
        mesh.add(gfx::box({0.2, opening.y, 0.4}), {casing}, at({side * opening.x / 2, opening_y, 0}));
    }
    mesh.add(pane.build());
}

void add_diff(MeshBuilder& mesh, core::Random& random) {
    constexpr int lines = 9;
    const std::array colors{gfx::rgb(0x5159b8), gfx::rgb(0x5159b8), gfx::rgb(0x2fa874), gfx::rgb(0xb03c62)};
    for (int line = 0; line < lines; ++line) {
        const float y = opening_y + (opening.y - 0.3f) * (gfx::share(line, lines) - 0.44f);
        const Paint paint = glowing(colors[random.below(colors.size())]);
        const float margin = 0.3f - opening.x / 2;
        mesh.add(gfx::plate(gfx::rectangle({0.24, 0.13})), paint, at({margin + 0.12f, y, 0.07}));
        float x = margin + 0.5f * static_cast<float>(1 + random.below(3));
        for (int word = 1 + random.below(3); word > 0; --word) {
            const float width = between(random, 0.5f, 1.25f);
            mesh.add(gfx::plate(gfx::rectangle({width, 0.13})), paint, at({x + width / 2, y, 0.07}));
            x += width + 0.16f;
        }
    }
    add_pane(mesh, gfx::rgb(0x0d1030), gfx::rgb(0x141a48));
}

void add_window(MeshBuilder& mesh, Color accent, core::Random& random) {
    constexpr int stars = 34;
    for (int star = 0; star < stars; ++star) {
        const vec2 place = opening * vec2(between(random, -0.46f, 0.46f), between(random, -0.45f, 0.45f));
        const float size = between(random, 0.014f, 0.032f);
        // Stretched along the corridor, because the wall is always seen at a slant.
        mesh.add(gfx::plate(gfx::circle(size, 4)), glowing(gfx::dimmed(gfx::rgb(0xdfe4ff), between(random, 0.5f, 1))),
                 at({place.x, opening_y + place.y, 0.07}).scaled({2, 1, 1}));
    }
    mesh.add(gfx::box({0.14, opening.y, 0.3}), {casing}, at({0, opening_y, 0}));
    add_pane(mesh, glm::mix(gfx::rgb(0x351a70), accent, 0.12f), gfx::rgb(0x03030f));
}

}  // namespace

Mesh wall_dressing(Dressing dressing, Color accent, unsigned seed) {
    core::Random random(seed);
    MeshBuilder mesh;
    switch (dressing) {
        case Dressing::racks: add_racks(mesh, accent, random); break;
        case Dressing::diff: add_diff(mesh, random); break;
        case Dressing::window: add_window(mesh, accent, random); break;
    }
    return mesh.build();
}

}  // namespace art
