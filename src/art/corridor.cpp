#include "art/corridor.hpp"

#include "art/wall_dressing.hpp"
#include "core/blend.hpp"

namespace art {
namespace {

constexpr Color deck = gfx::rgb(0x1c1d4c);
constexpr Color lane_line = gfx::rgb(0x7f8cf0);
constexpr Color hull = gfx::rgb(0x25265e);
constexpr Color rib_metal = gfx::rgb(0x3c3f8c);

// The right half of the cross-section, from the floor's edge up to the ceiling's.
constexpr vec2 floor_edge{corridor_half_width, 0};
constexpr vec2 wall_foot{wall_x, 1.1};
constexpr vec2 wall_head{wall_x, 5.4};
constexpr vec2 ceiling_edge{3, corridor_height};

/// A band along the corridor between two points of the cross-section, facing to the left of `from` -> `to`.
gfx::Shape band(vec2 from, vec2 to, float near = 0, float far = -corridor_length) {
    return gfx::face({vec3(from, near), vec3(to, near), vec3(to, far), vec3(from, far)});
}

/// Floor whose colour shades from one side to the other. Lines drawn so stay smooth without multisampling.
void add_floor_strip(MeshBuilder& mesh, vec2 span, Color inner, Color outer) {
    // Shares of a section's length, each with its brightness: a pool of light, and dark seams between the plates.
    constexpr std::array<vec2, 7> stops{
        {{0, 0.55}, {0.015, 0.9}, {0.485, 1.22}, {0.5, 0.8}, {0.515, 1.22}, {0.985, 0.9}, {1, 0.55}}};
    for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
        const vec2 near = stops[stop];
        const vec2 far = stops[stop + 1];
        const float near_z = -near.x * corridor_length;
        MeshBuilder strip;
        strip.add_pair(band({span.x, 0}, {span.y, 0}, near_z, -far.x * corridor_length), glowing(inner));
        strip.repaint([&](gfx::Vertex& vertex) {
            const Color color = std::abs(vertex.position.x) > (span.x + span.y) / 2 ? outer : inner;
            vertex.color = gfx::dimmed(color, vertex.position.z == near_z ? near.y : far.y);
        });
        mesh.add(strip.build());
    }
}

void add_floor(MeshBuilder& mesh, Color accent, float lane_width) {
    constexpr float line_half = 0.07f;
    const float divider = lane_width / 2;
    const float verge = std::min(lane_width * 1.5f, corridor_half_width - 2 * line_half);
    const Color middle_lane = gfx::dimmed(deck, 1.18f);
    const Color shoulder = gfx::dimmed(deck, 0.62f);
    add_floor_strip(mesh, {0, divider - line_half}, middle_lane, middle_lane);
    add_floor_strip(mesh, {divider - line_half, divider}, middle_lane, gfx::dimmed(lane_line, 0.8f));
    add_floor_strip(mesh, {divider, divider + line_half}, gfx::dimmed(lane_line, 0.8f), deck);
    add_floor_strip(mesh, {divider + line_half, verge - line_half}, deck, deck);
    add_floor_strip(mesh, {verge - line_half, verge}, deck, lane_line);
    add_floor_strip(mesh, {verge, verge + line_half}, lane_line, shoulder);
    add_floor_strip(mesh, {verge + line_half, corridor_half_width}, shoulder, glm::mix(shoulder, accent, 0.2f));
}

void add_rib(MeshBuilder& mesh, Color accent) {
    constexpr float depth = 0.7f;
    const gfx::Outline half_arch{{3.75, 0}, {4.3, 0},    {5.4, 1},     {5.4, 5.6},  {3.2, 8},    {0, 8},
                                 {0, 7.1},  {2.75, 7.1}, {4.55, 5.15}, {4.55, 1.5}, {3.75, 0.45}};
    mesh.add_pair(gfx::box({0.12, 2.8, 0.16}), glowing(gfx::dimmed(accent, 0.9f)), at({4.54, 3.3, 0}));
    mesh.add_pair(gfx::box({0.07, 2.8, depth + 0.04f}), glowing(gfx::dimmed(accent, 0.6f)), at({4.72, 3.3, 0}));
    mesh.add_pair(gfx::box({0.34, 0.14, depth + 0.06f}), glowing(gfx::dimmed(accent, 0.8f)), at({3.9, 0.3, 0}));
    mesh.add(gfx::box({3, 0.14, depth + 0.06f}), glowing(gfx::rgb(0xaab4ff)), at({0, 7.08, 0}));
    mesh.add_pair(gfx::extrusion(half_arch, depth), {rib_metal});
}

void add_conduits(MeshBuilder& mesh, Color accent) {
    const auto pipe = [](vec2 place, float radius) {
        return gfx::tube({{vec3(place, 0), radius}, {vec3(place, -corridor_length), radius}});
    };
    mesh.add_pair(pipe({4.5, 0.68}, 0.17f), {rib_metal});
    mesh.add_pair(pipe({4.3, 5.95}, 0.2f), {rib_metal});
    mesh.add_pair(pipe({3.85, 6.45}, 0.13f), {glm::mix(rib_metal, accent, 0.22f)});
    mesh.add_pair(band({1.5, corridor_height - 0.03f}, {1.1, corridor_height - 0.03f}, -2, -6),
                  glowing(gfx::rgb(0x5c64c8)));
}

/// Darkens toward the ribs, where little light would reach.
void add_shell(MeshBuilder& mesh) {
    MeshBuilder shell;
    for (const vec2 reach : {vec2(0, -corridor_length / 2), vec2(-corridor_length / 2, -corridor_length)}) {
        shell.add_pair(band(floor_edge, wall_foot, reach.x, reach.y), glowing(gfx::dimmed(hull, 0.8f)));
        shell.add_pair(band(wall_foot, wall_head, reach.x, reach.y), glowing(hull));
        shell.add_pair(band(wall_head, ceiling_edge, reach.x, reach.y), glowing(gfx::dimmed(hull, 0.72f)));
        shell.add_pair(band(ceiling_edge, {0, corridor_height}, reach.x, reach.y), glowing(gfx::dimmed(hull, 0.6f)));
    }
    shell.repaint([](gfx::Vertex& vertex) {
        const float from_middle = std::abs(vertex.position.z / corridor_length + 0.5f) * 2;
        vertex.color = gfx::dimmed(vertex.color, core::mix(1.1f, 0.55f, from_middle));
    });
    mesh.add(shell.build());
}

}  // namespace

Mesh corridor_section(Dressing left, Dressing right, Color accent, float lane_width, unsigned seed) {
    // What stands in front goes in first, so that the depth test spares the pixels behind it.
    MeshBuilder mesh;
    add_rib(mesh, accent);
    add_conduits(mesh, accent);
    constexpr float middle = -corridor_length / 2;
    mesh.add(wall_dressing(left, accent, seed), at({-wall_x, 0, middle}).yawed(gfx::pi / 2));
    mesh.add(wall_dressing(right, accent, ~seed), at({wall_x, 0, middle}).yawed(-gfx::pi / 2));
    add_floor(mesh, accent, lane_width);
    add_shell(mesh);
    return mesh.build();
}

Mesh bulkhead(Color accent) {
    const Transform door = at({0, 3.3, 0}).rolled(gfx::pi / 8);
    MeshBuilder mesh;
    mesh.add(gfx::box({0.14, 5, 0.7}), glowing(accent), at({0, 3.3, 0}));
    mesh.add(gfx::extrusion(gfx::circle(2.9f, 8), 0.6f), {hull}, door);
    mesh.add(gfx::extrusion(gfx::circle(3.08f, 8), 0.45f), glowing(gfx::dimmed(accent, 0.8f)), door);
    mesh.add(gfx::extrusion(gfx::circle(3.6f, 8), 0.3f), {rib_metal}, door);
    mesh.add(gfx::plate(gfx::rectangle({2 * wall_x + 1, corridor_height + 1})), {hull},
             at({0, corridor_height / 2, 0}));
    return mesh.build();
}

gfx::Atmosphere corridor_atmosphere(Color accent) {
    return {.key_direction = {-0.35, 0.8, 0.55},
            .key = gfx::rgb(0x80766a),
            .sky = gfx::rgb(0xa9a6c4),
            .ground = gfx::rgb(0x6a6490),
            .rim = gfx::rgb(0x4450a0),
            .fog = glm::mix(gfx::rgb(0x3a3ea8), accent, 0.13f),
            .fog_start = 14,
            .fog_end = 104};
}

}  // namespace art
