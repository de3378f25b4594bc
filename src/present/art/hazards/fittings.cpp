// Models of the ship's own fittings, which move into the way: bulkheads, server drawers and hull plates.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr Paint fitting_metal{gfx::rgb(0xc4cbf0), 0.7f};

/// Faces +Z.
Mesh spoked_wheel(float radius, int spokes) {
    MeshBuilder mesh;
    mesh.add(gfx::torus(radius, 0.16f * radius, 10), glowing(paper, 0.8f), Transform{}.pitched(gfx::pi / 2));
    for (int spoke = 0; spoke < spokes; ++spoke) {
        mesh.add(gfx::plate(stroke({0, 0}, radius * gfx::around(gfx::turn * gfx::share(spoke, spokes)), 0.3f * radius)),
                 glowing(paper, 0.8f));
    }
    return mesh.build();
}

/// Stands on its hinge, which is at the origin.
Mesh riveted_plate(vec2 size, Color color) {
    constexpr float thickness = 0.14f;

    const Transform face = at({0, size.y / 2, thickness / 2 + 0.025f});
    MeshBuilder mesh;
    add_rimmed_slab(mesh, {size, thickness}, 0.16f, color, at({0, size.y / 2, 0}));

    for (const float y : {-0.26f, 0.0f, 0.26f}) {
        mesh.add_pair(gfx::plate(gfx::circle(0.05f, 6)), glowing(ink), face.moved({size.x / 2 - 0.17f, y * size.y, 0}));
    }
    // The tape that held it down.
    mesh.add(gfx::plate(gfx::rectangle({1, 0.24})), glowing(paper, 0.9f),
             face.moved({0, 0.33f * size.y, 0}).rolled(0.06f));
    mesh.add_pair(gfx::tube({{{0.3f * size.x, 0.8f * size.y, 0}, 0.05f}, {{0.3f * size.x, 0.05, -0.7}, 0.08f}}, 4),
                  fitting_metal);
    return mesh.build();
}

}  // namespace

void add_warning_stripes(MeshBuilder& mesh, vec2 size, Color color, const Transform& place) {
    const int count = std::max(2, static_cast<int>(size.x / 0.42f));
    const float step = size.x * gfx::share(1, 2 * count + 1);
    const float half = size.y / 2;
    mesh.add(gfx::plate(gfx::rectangle(size)), glowing(ink), place);
    for (int stripe = 0; stripe < count; ++stripe) {
        const float x = step * (2 * static_cast<float>(stripe) + 0.5f) - size.x / 2;
        mesh.add(gfx::plate({{x, -half}, {x + step, -half}, {x + 2 * step, half}, {x + step, half}}),
                 glowing(glm::mix(color, paper, 0.25f)), place.moved({0, 0, 0.012}));
    }
}

HazardModel bulkhead(const Hitbox& box, Color color) {
    constexpr float tooth = 0.26f;
    constexpr float wheel_radius = 0.3f;
    const vec3 door{box.width, box.height() - tooth, box.depth - 0.2f};
    const auto on_face = [&](float share) { return at({0, box.bottom + share * box.height(), door.z / 2 + 0.03f}); };
    MeshBuilder mesh;
    add_rimmed_slab(mesh, door, 0.22f, color, at({0, box.top - door.y / 2, 0}));
    for (const float x : columns(box, 3 * static_cast<int>(lane_columns(box).size()))) {
        mesh.add(gfx::extrusion({{-0.14, 0}, {0.14, 0}, {0.24, tooth + 0.1f}, {-0.24, tooth + 0.1f}}, door.z - 0.1f),
                 fitting_metal, at({x, box.bottom, 0}));
    }
    add_warning_stripes(mesh, {box.width - 0.3f, 0.36}, color, on_face(0.18f));
    mesh.add(gfx::plate(chamfered({box.width - 0.26f, 0.56}, 0.08f)), glowing(paper, 0.9f), on_face(0.87f));
    mesh.add(gfx::plate(gfx::circle(wheel_radius + 0.09f, 10)), glowing(ink), on_face(0.65f));
    for (const float share : {0.3f, 0.5f, 0.7f}) {
        mesh.add_pair(gfx::box({0.2, 0.26, box.depth - 0.06f}), fitting_metal,
                      at({box.width / 2 - 0.07f, box.bottom + share * box.height(), 0}));
    }
    HazardModel model{
        .body = mesh.build(),
        .parts = {{spoked_wheel(wheel_radius, 3), on_face(0.65f).moved({0, 0, 0.04}), {.spin = {0, 0, -4}}}},
        .captions = {{"main", on_face(0.87f).moved({0, 0.1, 0.02}), 0.3f},
                     {"PROTECTED", on_face(0.87f).moved({0, -0.15, 0.02}), 0.21f}},
        .arrival = {.from = {0, 3.4, 0}, .manner = Arrival::Manner::slam, .seconds = 0.32f}};
    for (const float x : lane_columns(box)) {
        model.signs.push_back({on_face(0.39f) * vec3(x, 0, 0.03), 0.42f});
    }
    return model;
}

HazardModel sliding_rack(const Hitbox& box, Color color) {
    constexpr float fan_radius = 0.34f;
    constexpr float underglow = 0.08f;
    const vec3 drawer{box.width, box.height() - underglow - 0.04f, box.depth - 0.1f};
    const vec3 centre{0, box.bottom + underglow + drawer.y / 2, 0};
    const Transform face = at(centre + vec3(0, 0, drawer.z / 2 + 0.028f));
    const Transform lid = at(centre + vec3(0, drawer.y / 2 + 0.012f, 0)).pitched(-gfx::pi / 2);
    MeshBuilder mesh;
    add_rimmed_slab(mesh, drawer, 0.08f, color, at(centre));
    mesh.add(gfx::box({box.width, underglow, box.depth}), glowing(glm::mix(color, paper, 0.7f)),
             at({0, box.bottom + underglow / 2, 0}));
    mesh.add(gfx::plate(chamfered({1.1, drawer.y - 0.2f}, 0.05f)), glowing(ink), face);
    mesh.add_pair(gfx::box({0.1, drawer.y - 0.22f, 0.1}), fitting_metal, face.moved({box.width / 2 - 0.16f, 0, 0}));
    for (const float y : {-0.16f, 0.0f, 0.16f}) {
        mesh.add_pair(gfx::plate(gfx::rectangle({0.16, 0.08})), glowing(ink),
                      face.moved({box.width / 2 - 0.36f, y, 0}));
    }
    HazardModel model{.captions = {{"HOT SWAP", face.moved({0, 0.09, 0.02}), 0.21f, paper}},
                      .arrival = {.from = {-box.width / 2, 0, 0}, .size = {0.05, 1, 1}, .seconds = 0.34f}};
    const Mesh fan = single(gfx::plate(star(5, 0.3f)), fitting_metal);
    for (const float x : columns(box, 3)) {
        mesh.add(gfx::plate(gfx::circle(fan_radius + 0.05f, 10)), glowing(ink), lid.moved({x, 0, 0}));
        model.parts.push_back({fan, lid.moved({x, 0, 0.015}).scaled(fan_radius), {.spin = {0, 0, 11}}});
    }
    model.parts.push_back({single(gfx::plate(gfx::rectangle({0.26, 0.09})), glowing(passing)),
                           face.moved({0, -0.13, 0.015}),
                           {.slide = {0.34, 0, 0}, .rate = 7}});
    for (const float side : {-1.0f, 1.0f}) {
        model.signs.push_back({face * vec3(side * 0.27f * box.width, 0, 0.03), 0.44f * drawer.y});
    }
    model.body = mesh.build();
    return model;
}

HazardModel hull_plates(const Hitbox& box, Color color) {
    constexpr float lean = 0.1f;
    const std::array<const char*, 3> excuses{"// HACK", "// TEMP", "// FIXME"};
    const std::vector<float> middles = lane_columns(box);
    const vec2 size{box.width / static_cast<float>(middles.size()) - 0.04f, box.height()};
    const Mesh plate = riveted_plate(size, color);
    HazardModel model{.arrival = {}};
    MeshBuilder hatch;
    for (std::size_t index = 0; index < middles.size(); ++index) {
        const vec3 hinge{middles[index], box.bottom + 0.02f, box.front() - 0.12f};
        const Transform floor = at({hinge.x, box.bottom + 0.04f, 0}).pitched(-gfx::pi / 2);
        hatch.add(gfx::plate(chamfered({size.x, box.depth}, 0.14f)), glowing(glm::mix(color, ember, 0.6f)), floor);
        hatch.add(gfx::plate(chamfered({size.x - 0.2f, box.depth - 0.2f}, 0.1f)), glowing(ink),
                  floor.moved({0, 0, 0.015}));
        for (const float side : {-0.3f, 0.3f}) {
            hatch.add(gfx::box({0.3, 0.14, 0.24}), fitting_metal, at(hinge + vec3(side * size.x, 0.05, 0)));
        }
        model.parts.push_back(
            {plate,
             at(hinge).pitched(-lean),
             {.swing = {0.07, 0, 0}, .rate = 9, .phase = middles[index]},
             {{excuses[index % excuses.size()], at({0, 0.83f * size.y, 0.115}).rolled(0.06f), 0.19f}},
             {.turned = {lean - gfx::pi / 2, 0, 0}, .delay = 0.04f * static_cast<float>(index), .seconds = 0.34f}});
        model.signs.push_back({{hinge.x, box.bottom + 0.42f * size.y, box.front() + 0.04f},
                               0.3f * size.y,
                               Transform{}.scaled({1.25, 1, 1})});
    }
    model.body = hatch.build();
    return model;
}

}  // namespace art
