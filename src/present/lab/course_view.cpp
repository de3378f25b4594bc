#include "present/lab/course_view.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/random.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/palette.hpp"
#include "present/lab/playground_mesh.hpp"
#include "sim/lab/course.hpp"
#include "sim/runner/geometry.hpp"
#include "sim/runner/rulebook/tuning.hpp"

namespace present {
namespace {

using gfx::vec2;
using gfx::vec3;

constexpr gfx::Color dark_tile = gfx::rgb(0x4a5590);
constexpr gfx::Color light_tile = gfx::rgb(0x56629f);
constexpr gfx::Color rule_color = gfx::rgb(0x8d9be0);
constexpr gfx::Color ramp_color = gfx::rgb(0xa8685a);
constexpr gfx::Color stair_color = gfx::rgb(0x7d6fb8);
constexpr gfx::Color hollow_color = gfx::rgb(0x245c58);
constexpr gfx::Color crest_color = gfx::rgb(0x6fb878);
constexpr gfx::Color zenith_color = gfx::rgb(0x15163f);
constexpr gfx::Color tower_color = gfx::rgb(0x30326e);

constexpr gfx::Atmosphere lab_air{.key_direction = {0.55f, 0.78f, 0.3f},
                                  .key = {0.62f, 0.58f, 0.5f, 1},
                                  .sky = {0.56f, 0.58f, 0.68f, 1},
                                  .ground = {0.36f, 0.35f, 0.46f, 1},
                                  .rim = {0.25f, 0.27f, 0.35f, 1},
                                  .fog = gfx::rgb(0x5a56a0),
                                  .fog_start = 10,
                                  .fog_end = 34};

/// A clarity that holds the fog off until its very end.
constexpr float unfogged = 500;
/// Where the floor has all but faded into the fog.
constexpr float skyline_radius = 0.97f * lab_air.fog_end;

/// The floor is a patch that follows the camera, a whole repeat of its pattern at a time, and ends in the fog.
constexpr int floor_repeat = 4;
constexpr int floor_reach = 40;
/// Single metres are told apart only this near, which keeps the triangles few.
constexpr int fine_reach = 16;
/// Metres by which paint lies above what it is on.
constexpr float paint_lift = 0.003f;

gfx::Shape tile(vec2 low, vec2 high, float y) {
    return gfx::face({{low.x, y, low.y}, {low.x, y, high.y}, {high.x, y, high.y}, {high.x, y, low.y}});
}

void add_floor_block(gfx::MeshBuilder& mesh, glm::ivec2 corner) {
    const vec2 low(corner);
    const vec2 high = low + float{floor_repeat};
    constexpr float rule = 0.04f;
    mesh.add(tile(low, {high.x, low.y + rule}, 0), {rule_color});
    mesh.add(tile({low.x, low.y + rule}, {low.x + rule, high.y}, 0), {rule_color});
    if (glm::length((low + high) / 2.0f) > fine_reach) {
        mesh.add(tile(low + rule, high, 0), {glm::mix(dark_tile, light_tile, 0.5f)});
        return;
    }
    for (int row = 0; row < floor_repeat; ++row) {
        for (int column = 0; column < floor_repeat; ++column) {
            const vec2 square = low + vec2(column, row);
            mesh.add(tile(glm::max(square, low + rule), square + 1.0f, 0),
                     {(row + column) % 2 == 0 ? dark_tile : light_tile});
        }
    }
}

gfx::Mesh make_floor() {
    gfx::MeshBuilder mesh;
    for (int z = -floor_reach; z < floor_reach; z += floor_repeat) {
        for (int x = -floor_reach; x < floor_reach; x += floor_repeat) {
            add_floor_block(mesh, {x, z});
        }
    }
    return mesh.build();
}

gfx::MeshBuilder painted(const physics::Geometry& geometry, gfx::Color color) {
    gfx::MeshBuilder mesh;
    for (const physics::Triangle& triangle : geometry.triangles()) {
        mesh.add(gfx::face({triangle.begin(), triangle.end()}), {color});
    }
    return mesh;
}

/// A line across the ramps at every metre.
void add_ramp_rules(gfx::MeshBuilder& mesh) {
    const lab::Hill& hill = lab::ramps;
    const float length = hill.up + hill.top + hill.down;
    const auto edge = [&](float side, float along) {
        const float share = std::min({along / hill.up, 1.0f, (length - along) / hill.down});
        return vec3(hill.x + side * lab::terrain_width / 2, share * hill.height + paint_lift, -along);
    };
    for (int metre = 0; metre < static_cast<int>(length); ++metre) {
        const float near = static_cast<float>(metre) + 0.5f;
        const float far = near + 0.04f;
        mesh.add(gfx::face({edge(-1, near), edge(1, near), edge(1, far), edge(-1, far)}), {art::paper});
    }
}

/// A pale edge on every tread, which is all that shows the steps from above.
void add_nosings(gfx::MeshBuilder& mesh) {
    const lab::Hill& hill = lab::stairs;
    const float left = hill.x - lab::terrain_width / 2;
    const float right = hill.x + lab::terrain_width / 2;
    constexpr float width = 0.04f;
    for (int step = 0; step < lab::stair_count; ++step) {
        const float inset = static_cast<float>(step) * lab::stair_run;
        const float y = static_cast<float>(step + 1) * lab::stair_rise + paint_lift;
        for (const float z : {-inset - width, inset - hill.up - hill.top - hill.down}) {
            mesh.add(tile({left, z}, {right, z + width}, y), {art::paper});
        }
    }
}

/// Posts along the walls, whose own triangles are too long to be fogged at their corners.
void add_fence(gfx::MeshBuilder& mesh) {
    constexpr int posts = 24;
    for (int side = 0; side < 4; ++side) {
        const gfx::Transform wall = gfx::Transform{}.yawed(gfx::turn * gfx::share(side, 4));
        for (int post = 0; post < posts; ++post) {
            const float along = lab::wall_distance * (2 * gfx::share(post, posts) - 1);
            mesh.add(gfx::box({0.3f, 3, 0.3f}), gfx::glowing(art::magenta, 0.6f),
                     wall.moved({along, 1.5f, lab::wall_distance}));
        }
    }
}

gfx::Mesh make_obstacles() {
    const lab::Course course = lab::build_course();
    const auto by_height = [](gfx::Vertex& vertex) {
        vertex.color = glm::mix(hollow_color, crest_color, vertex.position.y / lab::bumps_height);
        // Its rim lies in the floor, and the two would flicker.
        vertex.position.y = std::max(vertex.position.y, paint_lift);
    };
    gfx::MeshBuilder mesh = painted(course.bumps, crest_color);
    mesh.repaint(by_height);
    mesh.add(painted(course.ramps, ramp_color).build());
    mesh.add(painted(course.stairs, stair_color).build());
    add_ramp_rules(mesh);
    add_fence(mesh);
    add_nosings(mesh);
    return mesh.build();
}

gfx::Mesh make_lanes() {
    const double lane_width = runner::Tuning{}.lane_width;
    gfx::MeshBuilder mesh;
    for (int edge = 0; edge <= runner::lane_count; ++edge) {
        const auto x = static_cast<float>(runner::lane_x(lane_width, edge) - lane_width / 2);
        for (int z = -floor_reach; z < floor_reach; z += floor_repeat) {
            const auto from = static_cast<float>(z);
            mesh.add(tile({x - 0.04f, from}, {x + 0.04f, from + 3}, paint_lift), gfx::glowing(art::cyan));
        }
    }
    return mesh.build();
}

/// A rectangle that faces the origin from `distance` along -Z.
gfx::Shape sky_card(float distance, float half_width, float bottom, float top) {
    return gfx::face({{-half_width, bottom, -distance},
                      {half_width, bottom, -distance},
                      {half_width, top, -distance},
                      {-half_width, top, -distance}});
}

/// A drum with no lid, because the camera never looks that high.
gfx::Mesh make_sky(float radius, gfx::Color fog) {
    constexpr int sides = 32;
    const float half_width = radius * std::tan(gfx::pi / sides);
    gfx::MeshBuilder mesh;
    for (int side = 0; side < sides; ++side) {
        const gfx::Transform turned = gfx::Transform{}.yawed(gfx::turn * gfx::share(side, sides));
        mesh.add(sky_card(radius, half_width, 0, radius / 4), gfx::glowing(fog), turned);
        mesh.add(sky_card(radius, half_width, radius / 4, radius / 2), gfx::glowing(fog), turned);
    }
    mesh.repaint([&](gfx::Vertex& vertex) {
        vertex.color = glm::mix(fog, zenith_color, std::sqrt(2 * vertex.position.y / radius));
    });
    return mesh.build();
}

/// A server rack as tall as a building, with its foot lost in the haze.
gfx::Mesh make_tower(float distance, gfx::Color fog, core::Random& random) {
    const auto between = [&random](float low, float high) {
        return core::mix(low, high, static_cast<float>(random.unit()));
    };
    const float half_width = distance * between(0.015f, 0.035f);
    const float height = distance * between(0.05f, 0.16f);
    gfx::MeshBuilder mesh;
    mesh.add(sky_card(distance, half_width, 0, height), gfx::glowing(tower_color));
    constexpr int shelves = 8;
    for (int shelf = shelves / 2; shelf < shelves; ++shelf) {
        if (random.chance(0.4)) {
            const float y = height * gfx::share(shelf, shelves);
            const gfx::Color light = glm::mix(tower_color, random.chance(0.7) ? art::cyan : art::amber, 0.45f);
            mesh.add(sky_card(distance - 0.05f, half_width * between(0.3f, 0.7f), y, y + 0.07f), gfx::glowing(light));
        }
    }
    mesh.repaint([&](gfx::Vertex& vertex) { vertex.color = glm::mix(fog, vertex.color, vertex.position.y / height); });
    return mesh.build();
}

/// A dusk sky and a ring of far towers about the origin. The horizon is at y = 0, and has the colour of the fog.
gfx::Mesh make_skyline(float radius, gfx::Color fog) {
    constexpr int towers = 72;
    core::Random random;
    gfx::MeshBuilder mesh;
    for (int tower = 0; tower < towers; ++tower) {
        if (random.chance(0.7)) {
            mesh.add(make_tower(radius - 0.5f, fog, random),
                     gfx::Transform{}.yawed(gfx::turn * gfx::share(tower, towers)));
        }
    }
    mesh.add(make_sky(radius, fog));
    // The drum leans in to become a dome, or its top would be past the end of the fog.
    mesh.repaint([radius](gfx::Vertex& vertex) {
        const float lean = std::sqrt(1 - std::pow(vertex.position.y / radius, 2.0f));
        vertex.position *= gfx::vec3(lean, 1, lean);
    });
    return mesh.build();
}

vec3 floor_origin(vec3 focus) {
    return glm::round(vec3(focus.x, 0, focus.z) / float{floor_repeat}) * float{floor_repeat};
}

void draw_sign(gfx::DrawList& list, std::string_view text, float x) {
    const gfx::Transform on_floor = gfx::at({x, paint_lift, 1}).pitched(-gfx::pi / 2);
    list.label(text, ui::display(0.5f, art::paper, ui::Align::centre), on_floor);
}

}  // namespace

CourseView::CourseView(const region::Land& playground)
    : floor_(make_floor()),
      obstacles_(make_obstacles()),
      lanes_(make_lanes()),
      playground_(playground_mesh(playground)),
      skyline_(make_skyline(skyline_radius, lab_air.fog)) {}

void CourseView::draw(gfx::DrawList& list, const lab::Trial& trial) const {
    const vec3 origin = floor_origin(list.camera.target);
    list.atmosphere = lab_air;
    const vec3 under_camera(list.camera.position.x, 0, list.camera.position.z);
    list.add(skyline_, gfx::at(under_camera), {.clarity = unfogged});
    if (trial.venue == lab::Venue::playground) {
        list.add(playground_);
        return;
    }
    list.add(floor_, gfx::at(origin));
    if (trial.corridor_speed > 0) {
        list.add(lanes_, gfx::at({0, 0, origin.z}));
        return;
    }
    list.add(obstacles_);
    draw_sign(list, "RAMPS 15° 18°", lab::ramps.x);
    draw_sign(list, "STAIRS", lab::stairs.x);
    draw_sign(list, "BUMPS", lab::bumps_x);
}

}  // namespace present
