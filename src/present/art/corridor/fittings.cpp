#include "present/art/corridor/fittings.hpp"

#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr float stand_x = wall_x + 0.15f;
constexpr float half_bay = bay_length / 2;

Paint metal_of(Theme theme) {
    return {gfx::dimmed(colors_of(theme).hull, 1.5f)};
}

/// A caught bug, in silhouette against the glow of its tank.
void add_specimen(MeshBuilder& mesh, const Transform& place) {
    const Paint shadow = glowing(gfx::rgb(0x0a3038));
    mesh.add(gfx::plate(gfx::circle(0.2f, 7)), shadow, place.scaled({1, 1.4, 1}));
    mesh.add(gfx::plate(gfx::circle(0.11f, 5)), shadow, place.moved({0, 0.33, 0}));
    for (const float tilt : {-0.2f, 0.0f, 0.2f}) {
        add_line(mesh, {{-0.36, tilt}, {0.36, -tilt}}, 0.04f, shadow, place);
    }
}

void add_tank(MeshBuilder& mesh, float z) {
    const Transform foot = at({stand_x, sill_y, z});
    add_specimen(mesh, foot.moved({0, 2 + 0.2f * z, 0}).yawed(-0.7f).moved({0, 0, 0.66}).rolled(0.2f * z));
    mesh.add(gfx::lathe({{0.62, 0.6}, {0.62, 3.6}}, 8), glowing(gfx::rgb(0x2aa878)), foot);
    mesh.touch_up(
        [](gfx::Vertex& vertex) { vertex.color = gfx::dimmed(vertex.color, vertex.position.y > 3 ? 0.4f : 1.0f); });
    mesh.add(gfx::lathe({{0.76, 0}, {0.76, 0.5}, {0.6, 0.65}}, 8), metal_of(Theme::test_lab), foot);
    mesh.add(gfx::lathe({{0.6, 3.55}, {0.76, 3.7}, {0.4, 4.3}}, 8), metal_of(Theme::test_lab), foot);
}

void add_valve(MeshBuilder& mesh, float z, Color color) {
    const Paint pipe{gfx::dimmed(color, 0.75f), 0.25f};
    const vec3 joint{stand_x, 3 + 0.15f * z, z};
    mesh.add(gfx::tube({{{stand_x, sill_y, z}, 0.3f}, {{stand_x, lintel_y, z}, 0.3f}}), pipe);
    mesh.add(gfx::tube({{joint, 0.2f}, {joint + vec3(0, 0.9, -1.2), 0.2f}, {{stand_x, lintel_y, z - 1.3f}, 0.2f}}),
             pipe);
    mesh.add(gfx::ellipsoid(vec3(0.48f), 6), metal_of(Theme::plumbing), at(joint));
    const Transform wheel = at(joint).yawed(-0.8f).moved({0, 0, 0.52});
    mesh.add(gfx::lathe({{0.5, 0}, {0.36, 0}}, 10), glowing(color), wheel.pitched(gfx::pi / 2));
    add_line(mesh, {{-0.4, 0}, {0.4, 0}}, 0.09f, glowing(color), wheel);
    add_line(mesh, {{0, -0.4}, {0, 0.4}}, 0.09f, glowing(color), wheel);
}

void add_furnace(MeshBuilder& mesh, float z) {
    const Paint rust{gfx::rgb(0x7a4838)};
    const Transform stove = at({stand_x + 0.25f, sill_y + 1.4f, z}).yawed(-0.9f);
    const Transform door = stove.moved({0, -0.2, 0.62});
    for (const float x : {-0.3f, 0.0f, 0.3f}) {
        mesh.add(gfx::plate(gfx::rectangle({0.12, 1.2})), {ink}, door.moved({x, 0, 0.03}));
    }
    mesh.add(gfx::plate(chamfered({1.15, 1.2}, 0.2f)), glowing(gfx::rgb(0xe87830)), door);
    mesh.touch_up(
        [](gfx::Vertex& vertex) { vertex.color = vertex.position.y > 2.3f ? gfx::rgb(0x701810) : vertex.color; });
    mesh.add(gfx::box({1.6, 2.3, 1.2}, 0.14f), rust, stove);
    // It is deeper than its alcove, so a hearth carries it out over the sill.
    mesh.add(gfx::box({1.72, 1, 1.32}), {gfx::dimmed(colors_of(Theme::archive).hull, 0.9f)}, stove.moved({0, -1.6, 0}));
    mesh.add(gfx::lathe({{0.6, 1.1}, {0.3, 1.6}, {0.3, 2.95}}, 6), metal_of(Theme::archive), stove);
}

}  // namespace

void furnish_alcove(MeshBuilder& mesh, Theme theme) {
    for (const float z : {1.5f, -1.9f}) {
        switch (theme) {
            case Theme::test_lab: add_tank(mesh, z); break;
            case Theme::plumbing: add_valve(mesh, z, z > 0 ? gfx::rgb(0x9678d8) : gfx::rgb(0x5884d0)); break;
            case Theme::archive: add_furnace(mesh, z); break;
        }
    }
}

void furnish_ceiling(MeshBuilder& mesh, Theme theme) {
    const auto pipe = [](std::initializer_list<vec3> path, float radius) {
        std::vector<gfx::Joint> joints;
        for (const vec3 point : path) {
            joints.push_back({point, radius});
        }
        return gfx::tube(joints, 4);
    };
    if (theme == Theme::test_lab) {
        mesh.add(gfx::box({0.5, 0.1, 4.4}), glowing(gfx::rgb(0x78b8c0)), at({1.7, corridor_height - 0.05f, 0}));
        mesh.add(pipe({{4.3, 5.9, half_bay}, {4.3, 5.9, -half_bay}}, 0.2f), metal_of(theme));
    } else if (theme == Theme::plumbing) {
        const vec3 commit{3.2, 6.8, 0};
        mesh.add(pipe({{4.2, 5.9, half_bay}, {4.2, 5.9, -half_bay}}, 0.16f), glowing(gfx::rgb(0x7058b8), 0.6f));
        mesh.add(pipe({{4.2, 5.9, 3.6}, {3.2, 6.8, 1.6}, {3.2, 6.8, -1.6}, {4.2, 5.9, -3.6}}, 0.12f),
                 glowing(gfx::rgb(0x4870c0), 0.6f));
        mesh.add(gfx::ellipsoid(vec3(0.3f), 6), glowing(gfx::rgb(0x88a8f0), 0.7f), at(commit));
    } else {
        mesh.add(pipe({{3.9, 6.3, 4}, {3.8, 5.5, 2}, {3.8, 5.3, 0}, {3.8, 5.6, -2}, {3.9, 6.3, -4}}, 0.06f),
                 {gfx::rgb(0xa85c38), 0.3f});
        mesh.add(pipe({{2.2, 7.2, 4}, {2.4, 6.5, 1.5}, {2.4, 6.6, -1.5}, {2.2, 7.2, -4}}, 0.05f), metal_of(theme));
        mesh.add(gfx::box({0.4, 0.2, 0.9}), glowing(gfx::rgb(0xc86830)), at({1.2, corridor_height - 0.1f, 0}));
    }
}

}  // namespace art
