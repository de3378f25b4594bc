#include "present/art/tracks/course_marks.hpp"

#include <array>

#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr Paint course_light = glowing(Color(1));
constexpr Paint course_casing{gfx::rgb(0x3c4058), 0.4f};
constexpr Paint course_trim{gfx::rgb(0x7b82b8), 0.55f};
constexpr Paint course_board = glowing(gfx::rgb(0x14142a));
/// Posts go this far into the floor, which a set piece may lower.
constexpr float course_post_buried = 4;
constexpr float course_paint_lift = 0.035f;

Paint chequer_paint(int column, int row) {
    return (column + row) % 2 == 0 ? glowing(paper, 0.9f) : glowing(ink);
}

/// Centred on `place`, in its XY plane.
void add_chequers(MeshBuilder& mesh, glm::ivec2 count, vec2 square, const Transform& place) {
    for (int index = 0; index < count.x * count.y; ++index) {
        const glm::ivec2 cell{index % count.x, index / count.x};
        const vec2 centre = (vec2(cell) - vec2(count - 1) / 2.0f) * square;
        mesh.add(gfx::plate(gfx::rectangle(square)), chequer_paint(cell.x, cell.y), place.moved({centre, 0}));
    }
}

/// The camera looks back at an arch after the finish, so each has two fronts.
std::array<Transform, 2> both_faces(vec3 centre, float depth) {
    return {at(centre).moved({0, 0, depth}), at(centre).yawed(gfx::pi).moved({0, 0, depth})};
}

Transform on_the_floor(float x, float z) {
    return at({x, course_paint_lift, z}).pitched(-gfx::pi / 2);
}

void add_course_post(MeshBuilder& mesh, vec2 section, float height) {
    mesh.add_pair(gfx::box({section.x, height + course_post_buried, section.y}, 0.07f), course_casing,
                  at({course_post_x, (height - course_post_buried) / 2, 0}));
    mesh.add_pair(gfx::box({section.x + 0.26f, 0.6, section.y + 0.5f}, 0.12f), course_trim,
                  at({course_post_x, 0.24, 0}));
    mesh.add_pair(gfx::box({section.x + 0.14f, 0.16, section.y + 0.14f}, 0.04f), course_trim,
                  at({course_post_x, 0.78, 0}));
}

/// Rimmed with light, with a dark face on each side.
void add_course_board(MeshBuilder& solid, MeshBuilder& lights, vec2 size, float depth) {
    const float corner = 0.3f * size.y;
    lights.add(gfx::extrusion(chamfered(size, corner), depth), course_light);
    for (const Transform& face : both_faces(vec3(0), depth / 2 + 0.03f)) {
        solid.add(gfx::plate(chamfered(size - 0.16f, corner - 0.04f)), course_board, face);
    }
}

}  // namespace

CourseArch checkpoint_arch() {
    constexpr float height = 5.75f;
    constexpr float shoulder = 1.1f;
    constexpr vec2 post{0.36, 0.46};
    constexpr vec2 board{4.3, 0.86};
    MeshBuilder posts;
    MeshBuilder post_lights;
    add_course_post(posts, post, height - shoulder);
    // Each post is a branch with commits on it, as a gate's is.
    post_lights.add_pair(gfx::box({0.1, height - shoulder - 0.9f, post.y + 0.06f}), course_light,
                         at({course_post_x, (height - shoulder + 0.9f) / 2, 0}));
    for (const float y : {1.5f, 2.6f, 3.7f}) {
        const Transform node = at({course_post_x, y, 0}).pitched(gfx::pi / 2);
        post_lights.add_pair(gfx::cylinder(0.28f, post.y + 0.12f, 10), course_light, node);
        posts.add_pair(gfx::cylinder(0.13f, post.y + 0.18f, 8), glowing(ink), node);
    }

    MeshBuilder span;
    MeshBuilder span_lights;
    const vec2 elbow{course_post_x - shoulder, 0};
    const vec2 wrist{course_post_x, -shoulder};
    for (const auto& [from, to] : {std::pair(vec2(board.x / 2 - 0.1f, 0), elbow), {elbow, wrist}}) {
        span.add_pair(gfx::extrusion(stroke(from, to, 0.32f), 0.36f), course_casing);
        span_lights.add_pair(gfx::extrusion(stroke(from, to, 0.1f), 0.44f), course_light);
    }
    for (const vec2 joint : {elbow, wrist}) {
        const Transform hub = at({joint, 0}).pitched(gfx::pi / 2);
        span.add_pair(gfx::cylinder(0.29f, 0.56f, 8), course_trim, hub);
        span_lights.add_pair(gfx::cylinder(0.14f, 0.62f, 8), course_light, hub);
    }
    add_course_board(span, span_lights, board, 0.46f);

    MeshBuilder line;
    constexpr int dashes = 12;
    for (int dash = 0; dash < dashes; ++dash) {
        const float x = 6.4f * (gfx::share(2 * dash + 1, 2 * dashes) - 0.5f);
        line.add(gfx::plate(gfx::rectangle({0.34, 0.4})), course_light, on_the_floor(x, 0));
    }
    return {posts.build(), post_lights.build(), span.build(), span_lights.build(), line.build(),
            height,        {3.7, 0.6},          0.3f};
}

CourseArch finish_arch() {
    constexpr float height = 5.5f;
    constexpr vec2 post{0.84, 0.84};
    constexpr float square = 0.34f;
    constexpr vec3 banner{2 * course_post_x + post.x, 1.9, 0.7};
    constexpr vec2 board{4.9, 1.5};
    MeshBuilder posts;
    MeshBuilder post_lights;
    add_course_post(posts, post, height);
    for (const float side : {-course_post_x, course_post_x}) {
        for (int face = 0; face < 4; ++face) {
            const Transform wall = at({side, 2.7, 0}).yawed(gfx::turn * gfx::share(face, 4));
            add_chequers(posts, {2, 10}, vec2(square), wall.moved({0, 0, post.y / 2 + 0.02f}));
        }
    }
    for (const float y : {0.94f, 4.48f}) {
        post_lights.add_pair(gfx::box({post.x + 0.16f, 0.15, post.y + 0.16f}, 0.04f), course_light,
                             at({course_post_x, y, 0}));
    }

    MeshBuilder span;
    MeshBuilder span_lights;
    span.add(gfx::box(banner, 0.12f), course_casing);
    for (const Transform& face : both_faces(vec3(0), banner.z / 2 + 0.02f)) {
        add_chequers(span, {23, 4}, vec2(square), face);
        constexpr int bulbs = 17;
        for (int bulb = 0; bulb < 2 * bulbs; ++bulb) {
            const float x = (banner.x - 0.5f) * (gfx::share(bulb / 2, bulbs - 1) - 0.5f);
            span_lights.add(gfx::plate(gfx::circle(0.1f, 6)), course_light,
                            face.moved({x, bulb % 2 == 0 ? 0.81 : -0.81, 0.02}));
        }
    }
    add_course_board(span, span_lights, board, banner.z + 0.2f);
    return {posts.build(), post_lights.build(), span.build(),        span_lights.build(), chequered_line(),
            height,        {4.3, 1.25},         banner.z / 2 + 0.18f};
}

Mesh chequered_line() {
    MeshBuilder mesh;
    // What lies on the floor is drawn long, to look square from the camera's low angle.
    add_chequers(mesh, {12, 2}, {0.54, 0.9}, on_the_floor(0, 0));
    return mesh.build();
}

Mesh starting_box(float lane_width) {
    const float half = 0.38f * lane_width;
    MeshBuilder mesh;
    add_line(mesh, {{-half, -0.5}, {-half, 1.2}, {half, 1.2}, {half, -0.5}}, 0.13f, course_light, on_the_floor(0, 0));
    return mesh.build();
}

Mesh flag_strip(bool starts_dark) {
    MeshBuilder mesh;
    for (int row = 0; row < 3; ++row) {
        mesh.add(gfx::plate(gfx::rectangle(vec2(flag_square))), chequer_paint(starts_dark ? 1 : 0, row),
                 at({flag_square / 2, -flag_square * (static_cast<float>(row) + 0.5f), 0}));
    }
    return mesh.build();
}

Mesh flag_pole() {
    MeshBuilder mesh;
    mesh.add(gfx::cylinder(0.05f, 1, 6), course_trim, at({0, 0.5, 0}));
    return mesh.build();
}

Mesh bunting() {
    constexpr int pennants = 7;
    constexpr float top = 2.9f;
    constexpr float sag = 0.6f;
    constexpr float x = course_post_x + 0.1f;
    constexpr std::array colors{passing, paper, lilac};
    const auto along = [](float share) {
        return vec3(x, top - 4 * sag * share * (1 - share), -bunting_length * share);
    };
    MeshBuilder mesh;
    mesh.add_pair(gfx::cylinder(0.06f, top, 6), course_trim, at({x, top / 2, 0}));
    mesh.add_pair(gfx::ellipsoid(vec3(0.15f), 6), glowing(paper), at({x, top + 0.08f, 0}));
    std::vector<gfx::Joint> string{{along(0), 0.025f}};
    for (int pennant = 0; pennant < pennants; ++pennant) {
        string.push_back({along(gfx::share(pennant + 1, pennants)), 0.025f});
        // Each is turned partly toward Hoppy, who would otherwise see only its edge.
        mesh.add_pair(gfx::extrusion({{-0.34, 0}, {0, -0.75}, {0.34, 0}}, 0.03f),
                      glowing(colors[pennant % colors.size()], 0.75f),
                      at(along(gfx::share(2 * pennant + 1, 2 * pennants))).yawed(-0.9f));
    }
    mesh.add_pair(gfx::tube(string, 3), course_trim);
    return mesh.build();
}

BeatLamps beat_lamps(bool opens_a_bar) {
    constexpr float x = 3.42f;
    const float height = opens_a_bar ? 0.62f : 0.17f;
    const float reach = opens_a_bar ? 1.9f : 1.2f;
    MeshBuilder casings;
    casings.add_pair(gfx::box({0.36, 0.14, 0.6}, 0.05f), course_casing, at({x, 0.06, 0}));
    casings.add_pair(gfx::box({0.26, 0.06, 0.34}), course_casing, at({x, 0.14f + height, 0}));
    MeshBuilder lenses;
    lenses.add_pair(gfx::box({0.2, height, 0.28}), course_light, at({x, 0.12f + height / 2, 0}));

    constexpr int sides = 8;
    MeshBuilder spill;
    for (int side = 0; side < sides; ++side) {
        const auto rim = [&](int corner) {
            return vec2(0.5f, reach) * gfx::around(gfx::turn * gfx::share(corner, sides));
        };
        for (const float out : {-x, x}) {
            spill.add(gfx::plate({vec2(0), rim(side), rim(side + 1)}), course_light, on_the_floor(out, 0))
                .touch_up([out](gfx::Vertex& vertex) {
                    vertex.color.a =
                        glm::distance(vec2(vertex.position.x, vertex.position.z), {out, 0}) < 0.01f ? 1 : 0;
                });
        }
    }
    return {casings.build(), lenses.build(), spill.build()};
}

}  // namespace art
