// Models of holes: deprecated and crumbling floors, open space between hull sections, and gaps in rails. The floor is
// never cut. Walls that lean in over a black patch pass for a hole from where Hoppy is seen.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"
#include "present/art/outdoors/noise.hpp"

namespace art {
namespace {

/// A place on a pit's broken edge.
struct PitEdge {
    vec3 outer;  ///< Where the buckled floor meets the whole one.
    vec3 brink;
    vec3 deep;  ///< Where the wall beneath is lost in the dark.
};

constexpr float pit_floor = 0.045f;
/// How far the far wall may reach toward the player.
constexpr float deepest_wall = 3;

/// Anticlockwise from above, from the near left corner.
std::vector<PitEdge> pit_edges(const Hitbox& box) {
    const vec2 half{box.width / 2, box.front()};
    const std::array<vec2, 4> corners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    std::vector<PitEdge> edges;
    for (int side = 0; side < 4; ++side) {
        const int steps = side % 2 == 0 ? std::max(static_cast<int>(1.7f * box.width), 4)
                                        : std::max(static_cast<int>(0.7f * box.depth), 4);
        for (int step = 0; step < steps; ++step) {
            const vec2 way = glm::mix(corners[side], corners[(side + 1) % 4], gfx::share(step, steps));
            const auto count = static_cast<float>(edges.size());
            const float jag = (step % 2 == 0 ? 0.75f : 0.25f) + 0.25f * std::sin(2.4f * count);
            const vec2 outer = way * (half - vec2(0.16f, 0.3f) * (1 - jag));
            const vec2 brink = way * (half - vec2(0.16f, 0.3f) - vec2(0.26f, 0.36f) * (1 - jag));
            // The far side stands highest, to show its wall, and the near side lowest, to hide none of the hole.
            const float height = box.top * glm::mix(0.5f, 1.0f, jag) * (0.75f - 0.25f * way.y);
            edges.push_back({{outer.x, pit_floor, outer.y},
                             {brink.x, std::max(height, pit_floor + 0.015f), brink.y},
                             {0.74f * brink.x, pit_floor,
                              std::min(glm::mix(brink.y, half.y - 0.3f, 0.55f), brink.y + deepest_wall)}});
        }
    }
    return edges;
}

/// A slab of the rim, and the wall under it: lit at the brink, and black at its foot.
void add_pit_side(MeshBuilder& mesh, const PitEdge& from, const PitEdge& to, Color slab, Color wall) {
    gfx::Shape lip;
    gfx::add_face(lip, {from.outer, to.outer, to.brink});
    gfx::add_face(lip, {from.outer, to.brink, from.brink});
    mesh.add(lip, glowing(slab, 0.8f));
    gfx::Shape drop;
    gfx::add_face(drop, {from.brink, to.brink, to.deep});
    gfx::add_face(drop, {from.brink, to.deep, from.deep});
    mesh.add(drop, glowing(wall)).touch_up([](gfx::Vertex& vertex) {
        vertex.color = gfx::dimmed(vertex.color, vertex.position.y > pit_floor + 0.005f ? 1.0f : 0.0f);
    });
}

/// In pieces, because the bend is worked out at vertices.
void add_pit_patch(MeshBuilder& mesh, vec2 size, Color color, vec3 centre) {
    constexpr float longest = 6;
    const auto pieces = static_cast<int>(std::ceil(size.y / longest));
    for (const float z : columns({.width = size.y}, pieces)) {
        mesh.add(gfx::plate(gfx::rectangle({size.x, size.y * gfx::share(1, pieces)})), glowing(color),
                 at(centre + vec3(0, 0, z)).pitched(-gfx::pi / 2));
    }
}

/// The hitbox is low, so the chevrons on the near edge lean back, which makes them taller from above.
std::vector<SignPlace> leaning_signs(const Hitbox& box) {
    const Transform leaning = Transform{}.pitched(-0.98f).scaled({1, 3.1f * box.top, 1});
    std::vector<SignPlace> signs;
    for (const float x : lane_columns(box)) {
        signs.push_back({{x, 0.55f * box.top, box.front() - 0.05f}, 0.29f, leaning});
    }
    return signs;
}

/// `warning` is sliding in. Its letters are drawn out, since it is seen at a slant.
HazardModel broken_floor(const Hitbox& box, Color color, const std::string& warning) {
    MeshBuilder mesh;
    add_pit_patch(mesh, {box.width - 0.32f, box.depth - 0.6f}, {0, 0, 0, 1}, {0, pit_floor - 0.005f, 0});
    const std::vector<PitEdge> edges = pit_edges(box);
    const Color lava = glm::mix(color, ember, 0.5f);
    const float near_from = std::max(0.7f * box.front(), box.front() - 0.9f);
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const PitEdge& from = edges[index];
        const PitEdge& to = edges[(index + 1) % edges.size()];
        const bool lit = index % 2 == 0;
        const bool near_side = std::min(from.outer.z, to.outer.z) > near_from;
        const Color wall = lit ? color : gfx::dimmed(lava, 0.6f);
        add_pit_side(mesh, from, to, lit ? glm::mix(color, paper, 0.3f) : gfx::dimmed(color, 0.8f),
                     gfx::dimmed(wall, near_side ? 0.0f : 0.85f));
    }
    const float narrowing = std::min(box.width / 3.2f, 1.0f);
    const MovingPart loose{single(gfx::plate(gfx::rectangle({1.75, 0.7})), glowing(ink)),
                           at({0, 0.85f * box.top, 0.95f - box.front()}).pitched(-1.47f).scaled({narrowing, 1, 1}),
                           {.swing = {0.02, 0, 0.06}, .rate = 5},
                           {{warning, at({0, 0, 0.02}).scaled({1, 2.6, 1}), 0.24f, paper}}};
    return {.body = mesh.build(), .parts = {loose}, .signs = leaning_signs(box), .arrival = {.size = {0.6, 1, 1}}};
}

/// One course of loose paving across a hole, with light in its cracks.
Mesh cracked_paving(vec2 size, Color color, int course) {
    constexpr Color stone = gfx::rgb(0x6a5648);
    constexpr float crack = 0.09f;
    const Transform flat = Transform{}.pitched(-gfx::pi / 2);
    const int stones = std::max(2, static_cast<int>(size.x / 0.7f));
    const float half = size.x * gfx::share(1, 2 * stones) - crack / 2;
    const float reach = size.y / 2 - crack;
    MeshBuilder mesh;
    mesh.add(gfx::plate(gfx::rectangle(size)), glowing(glm::mix(color, paper, 0.3f)), flat);
    int index = 0;
    for (const float x : columns({.width = size.x}, stones)) {
        const float left = index == 0 ? 0 : 0.16f * wobble(index, course);
        const float right = ++index == stones ? 0 : 0.16f * wobble(index, course);
        const gfx::Outline slab{
            {x - half - left, -reach}, {x + half - right, -reach}, {x + half + right, reach}, {x - half + left, reach}};
        mesh.add(gfx::extrusion(slab, 0.08f), glowing(gfx::dimmed(stone, 0.8f + 0.4f * speckle(index, course)), 0.5f),
                 flat);
    }
    return mesh.build();
}

}  // namespace

HazardModel deprecated_pit(const Hitbox& box, Color color) {
    return broken_floor(box, color, "@deprecated");
}

HazardModel crumbling_floor(const Hitbox& box, Color color) {
    constexpr int courses = 3;
    constexpr float longest = 6;
    HazardModel model = broken_floor(box, color, "DO NOT EDIT");
    const vec2 course{box.width - 0.4f, std::min(box.depth - 0.6f, longest) / courses};
    for (int index = 0; index < courses; ++index) {
        const auto rank = static_cast<float>(index);
        const Arrival falling{.from = {0, -0.6, 0},
                              .turned = {0.8, 0, index % 2 == 0 ? 0.1f : -0.1f},
                              .size = vec3(0.7f),
                              .manner = Arrival::Manner::fall,
                              .delay = 0.08f + 0.07f * rank,
                              .seconds = 0.36f};
        model.parts.push_back({.mesh = cracked_paving(course, color, index),
                               .rest = at({0, 0.6f * box.top, box.front() - 0.3f - (rank + 0.5f) * course.y}),
                               .arrival = falling});
    }
    model.arrival = {};
    return model;
}

HazardModel open_space(const Hitbox& box, Color color) {
    constexpr float lip = 0.6f;
    constexpr float wall = 1.6f;
    MeshBuilder mesh;
    add_pit_patch(mesh, {box.width, box.depth}, gfx::rgb(0x03020f), {0, pit_floor, 0});
    for (const float side : {-1.0f, 1.0f}) {
        add_pit_patch(mesh, {0.12, box.depth}, color, {side * (box.width / 2 - 0.06f), pit_floor + 0.03f, 0});
        const Transform end = at({0, box.top / 2, side * (box.front() - lip / 2)});
        mesh.add(gfx::box({box.width, box.top, lip}), glowing(color, 0.85f), end);
        // On the near end, stripes would hide the chevrons.
        if (side < 0) {
            add_warning_stripes(mesh, {box.width, lip}, color,
                                end.moved({0, box.top / 2 + 0.01f, 0}).pitched(-gfx::pi / 2));
        }
    }
    // The cut end of the next section, with its ribs, going down into the dark.
    const float brink = lip - box.front();
    const auto add_drop = [&](float x, float half, Color paint, float y) {
        const float reach = brink + std::min(wall, box.depth / 3);
        mesh.add(gfx::face({{0.9f * (x - half), y, reach},
                            {0.9f * (x + half), y, reach},
                            {x + half, y, brink},
                            {x - half, y, brink}}),
                 glowing(paint))
            .touch_up([&](gfx::Vertex& vertex) { vertex.color = vertex.position.z > brink + 0.01f ? ink : paint; });
    };
    add_drop(0, box.width / 2 - 0.12f, steel, pit_floor + 0.02f);
    for (const float x : columns(box, 3 * static_cast<int>(lane_columns(box).size()))) {
        add_drop(x, 0.07f, gfx::rgb(0xb8c4f0), pit_floor + 0.04f);
    }
    HazardModel model{.body = mesh.build(), .signs = leaning_signs(box), .arrival = {.size = {0.6, 1, 1}}};
    for (SignPlace& sign : model.signs) {
        sign = {{sign.centre.x, box.top + 0.12f, box.front() + 0.03f}, 0.34f, Transform{}.scaled({1.2, 1, 1})};
    }
    return model;
}

HazardModel rail_gap(const Hitbox& box, Color color) {
    constexpr vec3 sleeve{0.74, 0.36, 2.4};
    constexpr float sign_size = 0.36f;
    MeshBuilder mesh;
    HazardModel model{.arrival = {}};
    for (const float x : lane_columns(box)) {
        for (const float side : {-1.0f, 1.0f}) {
            const Transform end = at({x, 0.03f - sleeve.y / 2, side * box.front()});
            const Transform middle = end.moved({0, 0, side * sleeve.z / 2});
            mesh.add(gfx::box(sleeve), glowing(color, 0.85f), middle);
            add_warning_stripes(mesh, {sleeve.z, sleeve.x}, color,
                                middle.moved({0, sleeve.y / 2 + 0.015f, 0}).pitched(-gfx::pi / 2).rolled(gfx::pi / 2));
            mesh.add(gfx::box({0.5, 0.16, 0.9}), glowing(ember), end.pitched(-0.6f * side).moved({0, 0, -0.4f * side}));
        }
        // A buffer across the end, as wide as what hits.
        add_rimmed_slab(mesh, {1.5, 2 * box.top, 0.2}, 0.08f, color, at({x, 0, box.front() - 0.1f}));
        model.signs.push_back({{x, box.top + 0.08f, box.front() + 0.03f}, sign_size});
        for (const float z : columns({.width = box.depth}, std::max(1, static_cast<int>(box.depth / 3)))) {
            for (const gfx::Outline& bar : cross_mark()) {
                mesh.add(gfx::plate(bar), glowing(failing),
                         at({x, -0.26, z}).pitched(-gfx::pi / 2).scaled({0.6, 1.2, 1}));
            }
        }
    }
    model.body = mesh.build();
    return model;
}

}  // namespace art
