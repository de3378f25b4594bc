// Models of bug swarms, laser grids and build shockwaves.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"

namespace art {
namespace {

/// A beetle about 1 long that stands on the origin and faces +Z.
Mesh beetle(Color color) {
    MeshBuilder mesh;
    mesh.add_pair(gfx::ellipsoid({0.24, 0.3, 0.4}, 7), glowing(color, 0.6f), at({0.14, 0.36, -0.08}).yawed(-0.12f));
    mesh.add(gfx::ellipsoid({0.24, 0.2, 0.2}, 6), {gfx::rgb(0x4a2a20)}, at({0, 0.3, 0.32}));
    mesh.add_pair(gfx::ellipsoid(vec3(0.085f), 4), glowing(paper), at({0.12, 0.38, 0.46}));
    const Paint limb = glowing(gfx::dimmed(color, 0.7f), 0.6f);
    mesh.add_pair(gfx::tube({{{0.08, 0.45, 0.36}, 0.03f}, {{0.24, 0.76, 0.48}, 0.02f}}, 3), limb);
    for (const float z : {-0.28f, 0.0f, 0.24f}) {
        mesh.add_pair(gfx::tube({{{0.3, 0.3, z}, 0.04f}, {{0.52, 0, z * 1.5f}, 0.025f}}, 3), limb);
    }
    return mesh.build();
}

}  // namespace

HazardModel bug_swarm(const Hitbox& box, Color color) {
    const Mesh bug = beetle(color);
    const Transform fit = at({0, box.bottom, 0}).scaled({box.width / 1.6f, box.height() / 0.9f, box.depth / 1.2f});
    const auto scuttling = [&](vec3 place, float size, float phase) {
        const Motion scuttle{.slide = {0.05, 0, 0.06}, .swing = {0, 0.3, 0}, .rate = 13 + phase, .phase = phase};
        return MovingPart{bug, fit.moved(place).scaled(size), scuttle};
    };
    return {.parts = {scuttling({-0.38, 0, 0.09}, 0.72f, 0), scuttling({0.38, 0, 0.09}, 0.72f, 2),
                      scuttling({0, 0.27, -0.09}, 0.84f, 4)},
            .signs = {{{0, box.bottom + box.height() * 0.28f, box.front() + 0.02f}, box.height() * 0.28f}}};
}

HazardModel laser_grid(const Hitbox& box, Color color) {
    const float span = box.width;
    MeshBuilder body;
    MeshBuilder light;
    for (const float row : {-1.0f, 0.0f, 1.0f}) {
        // The nearest beam is the lowest, so that from above the three read as one bright band.
        const Transform beam = at({0, box.middle() - row * box.height() * 0.3f, row * box.depth * 0.2f});
        body.add(gfx::box({span, 0.06, 0.06}), glowing(glm::mix(color, paper, 0.7f)), beam);
        // Light adds nothing to a bright sky, so each has a deep edge as well.
        body.add(gfx::plate(gfx::rectangle({span, box.height() * 0.36f})), glowing(gfx::dimmed(color, 0.45f)),
                 beam.moved({0, 0, -0.05}));
        light.add(gfx::box({span, box.height() * 0.45f, 0.2}), glowing(gfx::faded(color, 0.45f)), beam);
    }
    const MovingPart scanner{single(gfx::ellipsoid({0.12, box.height() * 0.48f, box.depth * 0.35f}, 6), glowing(paper)),
                             at(box.centre()),
                             {.slide = {span / 2 - 0.3f, 0, 0}, .rate = 4}};
    // White is lost on a beam's glare, so each chevron has a dark plate.
    std::vector<SignPlace> signs = lane_signs(box);
    for (SignPlace& sign : signs) {
        sign.pose = Transform{}.scaled({std::max(1.0f, 0.34f / sign.size), 1, 1});
        body.add(gfx::plate(chamfered({0.96, box.height() * 1.06f}, 0.08f)), glowing(ink),
                 at(sign.centre).moved({0, 0, -0.03}));
    }
    return {.body = body.build(), .parts = {scanner}, .light = light.build(), .signs = signs};
}

HazardModel build_shockwave(const Hitbox& box, Color color) {
    std::array<MeshBuilder, 2> flames;
    int index = 0;
    for (const float x : columns(box, 3 * static_cast<int>(box.width))) {
        const float bow = 1 - 4 * x * x / (box.width * box.width);
        const int rank = index++ % 2;
        flames[rank].add(gfx::faceted(gfx::cone(0.3f, box.height(), 4)),
                         glowing(glm::mix(color, rank == 0 ? paper : failing, 0.55f), 0.85f),
                         at({x, 0, 0.3f * bow - 0.3f}));
    }
    const vec3 wave{box.width, box.height() * 0.72f, 0.3};
    MeshBuilder front;
    front.add(gfx::box(wave, 0.05f), glowing(color, 0.85f), at({0, box.bottom + wave.y / 2, box.front() - wave.z / 2}));
    front.add(gfx::box({box.width, box.height() * 0.12f, 0.36}), glowing(ink),
              at({0, box.bottom + box.height() * 0.06f, box.front() - 0.17f}));
    const Transform floor = at({0, box.bottom, 0});
    return {.body = front.build(),
            .parts = {{flames[0].build(), floor, {.squash = {0, 0.4, 0}, .rate = 14}},
                      {flames[1].build(), floor, {.squash = {0, 0.4, 0}, .rate = 14, .phase = gfx::pi}}},
            .captions = captions_between_lanes(box, "BUILD", "FAILED"),
            .signs = lane_signs(box)};
}

}  // namespace art
