#include "present/art/corridor/deck.hpp"

#include "present/art/corridor/hull.hpp"

namespace art {
namespace {

/// Seams and markings stop after this many bays, beyond which they would be thinner than a pixel.
constexpr int marked_bays = 8;

Paint grey(float brightness) {
    return {{brightness, brightness, brightness, 1}};
}

/// `across` and `along` each run from low to high; `along` counts away from Hoppy.
gfx::Shape floor_patch(vec2 across, vec2 along, float y = 0) {
    return gfx::face(
        {{across.x, y, -along.x}, {across.y, y, -along.x}, {across.y, y, -along.y}, {across.x, y, -along.y}});
}

/// Two plates end to end, brightest under the lamp between the ribs, with soft dark seams.
void add_plates(MeshBuilder& mesh, vec2 across, float start, float brightness) {
    // Shares of a bay's length, each with its light.
    constexpr std::array<vec2, 7> stops{
        {{0, 0.45}, {0.012, 0.88}, {0.488, 1.12}, {0.5, 0.55}, {0.512, 1.2}, {0.988, 0.82}, {1, 0.45}}};
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        const vec2 along = start + vec2(stops[stop - 1].x, stops[stop].x) * bay_length;
        mesh.add(floor_patch(across, along), grey(brightness)).touch_up([&](gfx::Vertex& vertex) {
            vertex.color = gfx::dimmed(vertex.color, stops[vertex.position.z == -along.x ? stop - 1 : stop].y);
        });
    }
}

void add_seamless(MeshBuilder& mesh, vec2 across, float start, float brightness) {
    mesh.add(floor_patch(across, {start, start + bay_length}), grey(brightness));
}

/// A vent in each lane, and grating on each shoulder.
void add_markings(MeshBuilder& mesh, float lane_width, float start) {
    constexpr float lift = 0.004f;
    constexpr int bars = 8;
    for (const float lane : {-1.0f, 0.0f, 1.0f}) {
        for (const float slot : {1.5f, 1.85f, 2.2f}) {
            const float near = start + slot + 4 * std::abs(lane);
            mesh.add(floor_patch((lane + vec2(-0.2, 0.2)) * lane_width, {near, near + 0.16f}, lift), grey(0.56f));
        }
    }
    for (int bar = 0; bar < bars; ++bar) {
        const float near = start + bay_length * gfx::share(bar, bars);
        mesh.add_pair(floor_patch({corridor_half_width - 0.75f, corridor_half_width - 0.2f}, {near, near + 0.5f}, lift),
                      grey(0.58f));
    }
}

}  // namespace

Mesh deck_plating(float lane_width, int bays) {
    const float verge = std::min(1.5f * lane_width, corridor_half_width);
    MeshBuilder mesh;
    for (int bay = 0; bay < bays; ++bay) {
        const float start = bay_length * static_cast<float>(bay);
        if (bay < marked_bays) {
            add_markings(mesh, lane_width, start);
        }
        const auto lay = bay < marked_bays ? add_plates : add_seamless;
        lay(mesh, {-verge, -lane_width / 2}, start, 0.7f);
        lay(mesh, {-lane_width / 2, lane_width / 2}, start, 0.82f);
        lay(mesh, {lane_width / 2, verge}, start, 0.7f);
        mesh.add_pair(floor_patch({verge - 0.001f, corridor_half_width}, {start, start + bay_length}), grey(0.4f));
    }
    return mesh.build();
}

Mesh lane_lines(float lane_width, int bays) {
    constexpr float half_width = 0.085f;
    constexpr float lift = 0.012f;
    MeshBuilder mesh;
    // In pieces, because fog is worked out at vertices.
    for (int bay = 0; bay < bays; bay += 2) {
        const vec2 along = bay_length * vec2(bay, std::min(bay + 2, bays));
        for (const float lanes_out : {-1.5f, -0.5f, 0.5f, 1.5f}) {
            const float x = lanes_out * lane_width;
            const auto fade = [&](gfx::Vertex& vertex) {
                vertex.color.a = vertex.position.x == x ? 0.6f + 0.2f * std::abs(lanes_out) : 0;
            };
            mesh.add(floor_patch({x - half_width, x}, along, lift), glowing(Color(1))).touch_up(fade);
            mesh.add(floor_patch({x, x + half_width}, along, lift), glowing(Color(1))).touch_up(fade);
        }
    }
    return mesh.build();
}

}  // namespace art
