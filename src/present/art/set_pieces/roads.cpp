// What Hoppy runs on in a merge and on rails. Each lies just under y = 0, so that shadows and marks show on it.
#include "engine/core/blend.hpp"
#include "present/art/icons.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"

namespace art {
namespace {

constexpr float road_y = -0.03f;
constexpr float road_paint_y = -0.012f;
constexpr vec2 bank_top{3.95, 1.25};  // From the middle of the track, for lanes 2 m wide.
constexpr Color left_branch = gfx::rgb(0x6c9cff);
constexpr Color right_branch = gfx::rgb(0xff8a5c);

/// A place across the track, on its right.
struct RoadEdge {
    vec2 place;
    Color color;
};

/// Shades from one edge to the other, on both sides. The two at `near_z` come first.
void add_road_band(MeshBuilder& mesh, const std::array<RoadEdge, 4>& corners, float near_z, float far_z) {
    gfx::MeshData band{.indices = {0, 1, 3, 0, 3, 2}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        band.vertices.push_back(
            {{corners[index].place, index < 2 ? near_z : far_z}, {0, 1, 0}, corners[index].color, 0.75f});
    }
    const auto half = std::make_shared<const gfx::MeshData>(std::move(band));
    mesh.add(half).add(half, Transform{}.scaled({-1, 1, 1}));
}

/// From the middle outward, in pairs. `merged` is 0 for three lanes and 1 for one.
std::array<RoadEdge, 10> road_section(float lane_width, Color color, float merged, float shade) {
    const float edge = lane_width * core::mix(1.5f, 0.5f, merged);
    const float foot = lane_width * core::mix(1.6f, 1.35f, merged);
    const vec2 top{bank_top.x * lane_width / 2, road_y + bank_top.y * merged};
    const Color lane = gfx::dimmed(color, 0.56f * shade);
    const Color line = glm::mix(color, paper, 0.75f);
    const Color flat = glm::mix(ink, color, 0.1f);
    const Color slope = glm::mix(ink, color, 0.24f);
    return {{{{0, road_y}, lane},
             {{edge - 0.07f, road_y}, gfx::dimmed(lane, 0.8f)},
             {{edge - 0.07f, road_y}, line},
             {{edge + 0.07f, road_y}, line},
             {{edge + 0.07f, road_y}, flat},
             {{foot, road_y}, slope},
             {{foot, road_y}, slope},
             {top, gfx::dimmed(color, 0.62f * shade)},
             {top, slope},
             {{top.x + 0.3f, road_y}, ink}}};
}

void add_road(MeshBuilder& mesh, float lane_width, Color color, int steps,
              const std::function<float(float)>& merged_at) {
    std::array<std::vector<gfx::Joint>, 2> copings;
    for (int step = 0; step <= steps; ++step) {
        const float share = gfx::share(step, steps);
        const float shade = (4 * step / steps) % 2 == 0 ? 1 : 0.86f;
        const auto near = road_section(lane_width, color, merged_at(share), shade);
        const auto far = road_section(lane_width, color, merged_at(gfx::share(step + 1, steps)), shade);
        for (std::size_t band = 0; band < near.size() && step < steps; band += 2) {
            add_road_band(mesh, {near[band], near[band + 1], far[band], far[band + 1]}, -set_piece_bay * share,
                          -set_piece_bay * gfx::share(step + 1, steps));
        }
        const vec3 top{near[7].place, -set_piece_bay * share};
        copings[0].push_back({top * vec3(-1, 1, 1), 0.13f});
        copings[1].push_back({top, 0.13f});
    }
    mesh.add(gfx::tube(copings[0], 4), glowing(left_branch, 0.85f));
    mesh.add(gfx::tube(copings[1], 4), glowing(right_branch, 0.85f));
}

/// Its XY plane is the road, with +Y ahead.
Transform road_paint() {
    return at({0, road_paint_y, 0}).pitched(-gfx::pi / 2);
}

}  // namespace

Mesh merge_road(float lane_width, Color color) {
    constexpr int chevrons = 4;
    constexpr float half_length = 1.3f;
    constexpr float thickness = 0.36f;
    MeshBuilder mesh;
    add_road(mesh, lane_width, color, 4, [](float) { return 1.0f; });
    const float tip = 0.68f * lane_width;
    const float tail = 1.1f * lane_width;
    const gfx::Outline inward{{tip, 0},
                              {tail, -half_length},
                              {tail + thickness, -half_length},
                              {tip + thickness, 0},
                              {tail + thickness, half_length},
                              {tail, half_length}};
    for (int index = 0; index < chevrons; ++index) {
        mesh.add_pair(gfx::plate(inward), glowing(gfx::dimmed(color, 0.8f)),
                      road_paint().moved({0, set_piece_bay * gfx::share(2 * index + 1, 2 * chevrons), 0}));
    }
    return mesh.build();
}

Mesh merge_funnel(float lane_width, Color color) {
    constexpr int steps = 8;
    MeshBuilder mesh;
    add_road(mesh, lane_width, color, steps, core::smoothstep<float>);
    std::vector<vec2> lane_line;
    for (int step = 0; step <= steps; ++step) {
        const float share = gfx::share(step, steps);
        lane_line.emplace_back(lane_width / 2 * (1 - core::smoothstep(share)), set_piece_bay * share);
    }
    add_line(mesh, lane_line, 0.16f, glowing(right_branch), road_paint());
    add_line(mesh, lane_line, 0.16f, glowing(left_branch), road_paint().scaled({-1, 1, 1}));
    return mesh.build();
}

Mesh merge_arch(float lane_width, Color color) {
    constexpr float height = 7;
    constexpr float radius = 0.17f;
    const float x = bank_top.x * lane_width / 2;
    const std::array<vec3, 5> path{
        {{x, bank_top.y, 0}, {x, 3.9, -1}, {0.82f * x, 5.4, -3}, {0.3f * x, 6.5, -7}, {0, height, -10}}};
    MeshBuilder mesh;
    for (const auto& [side, paint] : {std::pair(-1.0f, left_branch), {1.0f, right_branch}}) {
        std::vector<gfx::Joint> joints;
        joints.reserve(path.size());
        for (const vec3 point : path) {
            joints.push_back({point * vec3(side, 1, 1), radius});
        }
        mesh.add(gfx::tube(joints, 5), glowing(paint, 0.7f));
        for (const int commit : {0, 1}) {
            mesh.add(gfx::ellipsoid(vec3(2.2f * radius), 7), glowing(paint, 0.8f), at(joints[commit].position));
        }
    }
    mesh.add(gfx::ellipsoid(vec3(3.6f * radius), 8), glowing(glm::mix(color, paper, 0.4f), 0.8f), at(path.back()));
    mesh.add(gfx::tube({{path.back(), radius}, {{0, height, -set_piece_bay}, radius}}, 5), glowing(color, 0.7f));
    return mesh.build();
}

Mesh grind_rail() {
    constexpr int pieces = 16;  // The bend is worked out at vertices.
    constexpr Color gleam = gfx::rgb(0xf0fbff);
    constexpr Color polished = gfx::rgb(0x86b4cc);
    constexpr Color web = gfx::rgb(0x2c4458);
    constexpr std::array<RoadEdge, 4> section{{{{0, -0.004}, gleam},
                                               {{0.17, -0.012}, polished},
                                               {{0.27, -0.1}, gfx::dimmed(polished, 0.7f)},
                                               {{0.2, -0.3}, web}}};
    MeshBuilder mesh;
    for (int piece = 0; piece < pieces; ++piece) {
        for (std::size_t edge = 1; edge < section.size(); ++edge) {
            add_road_band(mesh, {section[edge - 1], section[edge], section[edge - 1], section[edge]},
                          -gfx::share(piece, pieces), -gfx::share(piece + 1, pieces));
        }
    }
    return mesh.repaint([](gfx::Vertex& vertex) { vertex.emission = 1; }).build();
}

Mesh rail_bed(float lane_width) {
    constexpr int pieces = 4;
    constexpr float y = 0.045f;
    const RoadEdge middle{{0, y}, gfx::rgb(0x04080c)};
    const RoadEdge edge{{1.8f * lane_width, y}, gfx::rgb(0x101c22)};
    MeshBuilder mesh;
    for (int piece = 0; piece < pieces; ++piece) {
        add_road_band(mesh, {middle, edge, middle, edge}, -set_piece_bay * gfx::share(piece, pieces),
                      -set_piece_bay * gfx::share(piece + 1, pieces));
    }
    return mesh.build();
}

Mesh rail_trestles(float lane_width, Color color) {
    constexpr int count = 3;
    constexpr vec2 beam{0.24, 0.4};
    const float half = 1.62f * lane_width;
    MeshBuilder mesh;
    for (int index = 0; index < count; ++index) {
        const Transform place = at({0, -0.3f - beam.x / 2, -set_piece_bay * gfx::share(2 * index + 1, 2 * count)});
        mesh.add(gfx::box({2 * half, beam}), {gfx::rgb(0x34485a), 0.5f}, place);
        mesh.add_pair(gfx::box({0.3, rail_height, 0.5}), {steel, 0.5f}, place.moved({half, 0, 0}));
        mesh.add_pair(gfx::box({0.2, 0.14, 0.36}), glowing(glm::mix(color, steel, 0.6f)),
                      place.moved({half, rail_height / 2 + 0.07f, 0}));
    }
    return mesh.build();
}

}  // namespace art
