// Models of what runs in a data centre: build jobs, containers and firewalls.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"
#include "present/art/outdoors/noise.hpp"

namespace art {
namespace {

constexpr Paint service_metal{gfx::rgb(0xc4cbf0), 0.7f};
constexpr float cart_wheel = 0.3f;
constexpr float cart_tyre = 0.24f;
constexpr float cart_cab = 0.68f;  // To its roof.

/// Two wheels, which turn about X. Their treads are striped so that they are seen to turn from the front.
Mesh cart_axle(float width) {
    const Transform hub = at({(width - cart_tyre) / 2, 0, 0}).yawed(gfx::pi / 2);
    return MeshBuilder()
        .add_pair(gfx::extrusion(gfx::circle(0.94f * cart_wheel, 8), cart_tyre), glowing(ink), hub)
        .add_pair(gfx::extrusion(star(4, 0.6f), cart_tyre + 0.03f), service_metal,
                  hub.scaled({cart_wheel, cart_wheel, 1}))
        .build();
}

/// What its lamps throw on the floor ahead, which says from afar that it is coming.
Mesh headlight_beams(const Hitbox& box, float lamp_x) {
    constexpr float reach = 5;
    const float y = box.bottom + 0.06f;
    const float end = box.front() + reach;
    return MeshBuilder()
        .add_pair(gfx::face({{lamp_x - 0.5f, y, end},
                             {lamp_x + 0.4f, y, end},
                             {lamp_x + 0.14f, y, box.front()},
                             {lamp_x - 0.14f, y, box.front()}}),
                  glowing(paper))
        .repaint([&](gfx::Vertex& vertex) { vertex.color.a = vertex.position.z > end - 1 ? 0 : 0.4f; })
        .build();
}

/// A row of tongues that stand on the origin.
Mesh flame_row(float width, float height, Color color, int rank) {
    MeshBuilder mesh;
    const int count = static_cast<int>(width / 0.26f);
    int index = 0;
    for (const float x : columns({.width = width - 0.16f}, count)) {
        if (index++ % 2 == rank) {
            const float tip = height * (0.75f + 0.25f * speckle(index));
            const gfx::Outline tongue{
                {-0.16, 0}, {0.16, 0}, {0.19, 0.35f * tip}, {0.1f * wobble(index), tip}, {-0.19, 0.35f * tip}};
            const Transform place = at({x, 0, -0.1f * static_cast<float>(rank)});
            mesh.add(gfx::extrusion(tongue, 0.08f), glowing(gfx::dimmed(color, rank == 0 ? 1 : 0.6f)), place);
            mesh.add(gfx::plate(tongue), glowing(paper), place.moved({0, 0, 0.055}).scaled(0.55f));
        }
    }
    return mesh.build();
}

}  // namespace

HazardModel build_cart(const Hitbox& box, Color color) {
    constexpr float clearance = 0.12f;
    constexpr float tall_from = 1.5f;
    const bool tall = box.height() > tall_from;
    const vec3 cab{box.width - 2 * cart_tyre + 0.1f, cart_cab - clearance, box.depth - 0.08f};
    const vec3 load{box.width, box.height() - cart_cab, cab.z};
    const float lamp_x = box.width / 2 - 0.19f;
    const auto on_face = [&](float y) { return at({0, box.bottom + y, cab.z / 2 + 0.028f}); };
    MeshBuilder mesh;
    add_rimmed_slab(mesh, cab, 0.14f, color, at({0, box.bottom + clearance + cab.y / 2, 0}));
    add_rimmed_slab(mesh, load, 0.08f, color, at({0, box.top - load.y / 2, (cab.z - load.z) / 2}));
    const Transform lamp = on_face(tall ? 0.72f : 0.6f).moved({lamp_x, 0, -0.08});
    mesh.add_pair(gfx::extrusion(gfx::circle(0.19f, 8), 0.26f), glowing(ink), lamp);
    mesh.add_pair(gfx::plate(gfx::circle(0.15f, 8)), glowing(Color(1)), lamp.moved({0, 0, 0.145}));
    const Transform bar =
        tall ? on_face(0.26f) : at({0, box.top + 0.012f, 0}).pitched(-gfx::pi / 2).scaled({1.2, 4, 1});
    const float bar_width = cab.x - 0.3f;
    mesh.add(gfx::plate(gfx::rectangle({bar_width + 0.08f, 0.16})), glowing(ink), bar);
    const Transform name = on_face(tall ? box.height() - 0.22f : cart_cab + load.y / 2);
    mesh.add(gfx::plate(gfx::rectangle({tall ? load.x - 0.3f : 0.9f, tall ? 0.28f : 0.22f})), glowing(paper, 0.9f),
             name);

    const Mesh progress =
        MeshBuilder()
            .add(gfx::plate(gfx::rectangle({bar_width, 0.1})), glowing(passing), at({bar_width / 2, 0, 0}))
            .build();
    HazardModel model{.body = mesh.build(),
                      .parts = {{progress, bar.moved({-bar_width / 2, 0, 0.015}), {.squash = {0.8, 0, 0}, .rate = 3}}},
                      .light = headlight_beams(box, lamp_x - 0.15f),
                      .captions = {{tall ? "NIGHTLY" : "JOB 512", name.moved({0, 0, 0.02}), tall ? 0.27f : 0.2f}},
                      .signs = {{on_face(tall ? 1.12f : 0.42f) * vec3(0, 0, 0.03), tall ? 0.34f : 0.3f}}};
    if (tall) {
        model.captions.push_back({"99%", on_face(0.5f).moved({0, 0, 0.02}), 0.26f});
    }
    const Mesh axle = cart_axle(box.width);
    for (const float end : {-1.0f, 1.0f}) {
        model.parts.push_back(
            {axle, at({0, box.bottom + cart_wheel, end * (box.front() - cart_wheel)}), {.spin = {14, 0, 0}}});
    }
    return model;
}

HazardModel shipping_container(const Hitbox& box, Color color) {
    constexpr float post = 0.16f;
    const vec3 hull{box.width - 0.1f, box.height() - 0.06f, box.depth - 0.1f};
    const Transform centre = at({0, box.height() / 2, 0});
    const Transform face = centre.moved({0, 0, hull.z / 2 + 0.028f});
    const Paint rib = glowing(gfx::dimmed(color, 0.5f), 0.8f);
    MeshBuilder mesh;
    add_rimmed_slab(mesh, hull, 0.05f, color, centre);
    for (const float z : columns({.width = hull.z - 2 * post}, 5)) {
        mesh.add(gfx::box({hull.x + 0.06f, hull.y + 0.04f, 0.1}), rib, centre.moved({0, 0, z}));
    }
    for (const float x : columns({.width = hull.x - 2 * post}, 6)) {
        mesh.add(gfx::plate(gfx::rectangle({0.06, hull.y - 0.2f})), rib, face.moved({x, 0, -0.004}));
    }
    for (const float end : {-1.0f, 1.0f}) {
        const Transform frame = centre.moved({0, 0, end * (box.front() - post / 2)});
        mesh.add_pair(gfx::box({post, box.height(), post}), glowing(glm::mix(color, paper, 0.7f), 0.8f),
                      frame.moved({(box.width - post) / 2, 0, 0}));
    }
    const Transform label = face.moved({0, 0.3f * hull.y, 0.012});
    mesh.add(gfx::plate(chamfered({hull.x - 0.3f, 0.52}, 0.05f)), glowing(paper, 0.9f), label);
    HazardModel model{.parts = {{mesh.build(),
                                 at({0, box.bottom, 0}),
                                 {.squash = {0.04, 0.04, 0}, .rate = 7},
                                 {{"replicas", label.moved({0, 0.13, 0.02}), 0.22f},
                                  {"9000", label.moved({0, -0.11, 0.02}), 0.28f}}}},
                      .arrival = {.turned = {0, 0.9, 0}, .size = vec3(0.15f), .seconds = 0.36f}};
    for (const float x : lane_columns(box)) {
        model.signs.push_back({{x, box.bottom + 0.36f * box.height(), box.front() + 0.03f}, 0.42f});
    }
    return model;
}

HazardModel flame_bricks(const Hitbox& box, Color color) {
    constexpr int courses = 3;
    constexpr float mortar = 0.05f;
    const float wall = 0.72f * box.height();
    const float course = wall / courses;
    const int halves = 2 * static_cast<int>(std::lround(box.width / 0.55f));
    MeshBuilder mesh;
    mesh.add(gfx::box({box.width, wall, box.depth - 0.1f}), glowing(ink), at({0, box.bottom + wall / 2, 0}));
    for (int row = 0; row < courses; ++row) {
        for (int first = -(row % 2); first < halves; first += 2) {
            const float left = box.width * (gfx::share(std::max(first, 0), halves) - 0.5f);
            const float right = box.width * (gfx::share(std::min(first + 2, halves), halves) - 0.5f);
            const Color brick = gfx::dimmed(glm::mix(color, paper, 0.14f * static_cast<float>(row)),
                                            0.78f + 0.22f * speckle(first, row));
            mesh.add(
                gfx::plate(gfx::rectangle({right - left - mortar, course - mortar})), glowing(brick),
                at({(left + right) / 2, box.bottom + course * (static_cast<float>(row) + 0.5f), box.front() - 0.03f}));
        }
        // The same courses on its ends, its top and its underside.
        mesh.add(gfx::box({box.width + 0.02f, course - mortar + (row == 1 ? 0 : 0.07f), box.depth - 0.2f}),
                 glowing(gfx::dimmed(color, 0.7f), 0.8f),
                 at({0, box.bottom + course * (static_cast<float>(row) + 0.5f), 0}));
    }
    HazardModel model{.body = mesh.build()};
    for (int rank = 0; rank < 2; ++rank) {
        model.parts.push_back(
            {flame_row(box.width, box.height() - wall + 0.04f, color, rank),
             at({0, box.bottom + wall, box.front() - 0.14f}),
             {.slide = {0.03, 0, 0}, .squash = {0, 0.4, 0}, .rate = 13, .phase = gfx::pi * static_cast<float>(rank)}});
    }
    for (const float x : lane_columns(box)) {
        model.signs.push_back({{x, box.bottom + wall / 2, box.front() + 0.02f}, 0.48f * wall});
    }
    return model;
}

}  // namespace art
