// What bosses throw. Each is modelled in a cube from -1 to 1 and then stretched over its hitbox, or over one lane of
// it.
#include "art/hazards/makers.hpp"

namespace art {
namespace {

Paint hot(Color color) {
    return glowing(glm::mix(color, paper, 0.6f));
}

Paint warm(Color color) {
    return glowing(color, 0.6f);
}

/// Sets `count` copies of a unit mesh side by side across the hitbox.
HazardModel fitted(const MeshBuilder& unit, const Hitbox& box, int count = 1) {
    const vec3 half_size = vec3(box.width / static_cast<float>(count), box.height(), box.depth) / 2.0f;
    MeshBuilder mesh;
    for (const float x : columns(box, count)) {
        mesh.add(unit.build(), at({x, box.middle(), 0}).scaled(half_size));
    }
    return {.body = mesh.build(), .signs = lane_signs(box), .restlessness = 0.5f};
}

/// A star in the XY plane whose points reach 1.
gfx::Outline star(int points, float waist) {
    gfx::Outline outline = gfx::circle(1, 2 * points);
    for (std::size_t index = 1; index < outline.size(); index += 2) {
        outline[index] *= waist;
    }
    return outline;
}

gfx::Shape crystal() {
    return gfx::faceted(gfx::lathe({{0, -1}, {1, -0.2}, {0, 1}}, 5));
}

}  // namespace

HazardModel spiked_orb(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::faceted(gfx::ellipsoid({0.62, 0.9, 0.9}, 8)), warm(color));
    unit.add(gfx::extrusion(star(8, 0.66f), 0.3f), hot(color));
    return fitted(unit, box);
}

HazardModel shard_cluster(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(crystal(), warm(color), Transform{}.scaled({0.5, 1, 0.9}));
    unit.add_pair(crystal(), hot(color), at({0.7, -0.1, 0}).rolled(-0.3f).scaled({0.34, 0.85, 0.6}));
    return fitted(unit, box);
}

HazardModel saw_disc(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::ellipsoid({0.62, 1, 0.62}, 10), warm(color));
    unit.add(gfx::extrusion(star(10, 0.72f), 0.6f), hot(color), Transform{}.pitched(gfx::pi / 2));
    return fitted(unit, box);
}

HazardModel spiked_roller(const Hitbox& box, Color color) {
    constexpr int drums = 6;
    const Transform axle = Transform{}.yawed(gfx::pi / 2);
    MeshBuilder unit;
    unit.add(gfx::extrusion(gfx::circle(0.8f, 8), 2), warm(color), axle);
    unit.add(gfx::extrusion(star(6, 0.7f), 0.5f), hot(color), axle);
    return fitted(unit, box, drums);
}

HazardModel flying_blade(const Hitbox& box, Color color) {
    const gfx::Outline wing{{-1, -1}, {1, -1}, {1, 0.2}, {0, 1}, {-1, 0.2}};
    MeshBuilder unit;
    unit.add(gfx::extrusion(wing, 2), warm(color), Transform{}.pitched(gfx::pi / 2).scaled({0.98, 0.9, 1}));
    unit.add(gfx::extrusion(wing, 0.6f), hot(color), Transform{}.pitched(gfx::pi / 2));
    return fitted(unit, box, 3);
}

HazardModel plough(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::box({1.96, 2, 1.9}, 0.3f), warm(color));
    unit.add(gfx::box({2, 0.3, 2}), hot(color), at({0, -0.8, 0}));
    unit.add(gfx::box({1.3, 0.2, 1.2}), hot(color), at({0, 0.95, 0}));
    return fitted(unit, box, 2);
}

HazardModel force_push(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::box({1.9, 1.9, 0.9}, 0.08f), warm(color), at({0, 0, 0.55}));
    unit.add(gfx::box({2, 2, 0.25}), hot(color), at({0, 0, -0.2}));
    unit.add(gfx::box({1.7, 1.5, 0.25}), warm(color), at({0, 0, -0.8}));
    HazardModel model = fitted(unit, box);
    model.captions = {{"--force", at({0, box.middle(), box.front() + 0.02f}), 0.42f}};
    for (SignPlace& sign : model.signs) {
        sign.centre.x *= 1.5f;
        sign.size *= 0.85f;
    }
    return model;
}

HazardModel legacy_slab(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::box({2, 2, 1.9}, 0.12f), warm(color));
    for (const float y : {-0.75f, -0.55f}) {
        unit.add(gfx::box({1.5, 0.08, 2}), glowing(ink, 0.5f), at({0, y, 0}));
    }
    unit.add(gfx::box({1.7, 0.36, 1.96}), hot(color), at({0, 0.64, 0}));
    HazardModel model = fitted(unit, box);
    model.captions = {{"LEGACY", at({0, box.middle() + 0.32f * box.height(), box.front() + 0.02f}), 0.36f}};
    model.restlessness = 0;
    return model;
}

HazardModel quake_ridge(const Hitbox& box, Color color) {
    constexpr int heaves = 7;
    const gfx::Outline heave{{-1, -1}, {1, -1}, {1, -0.1}, {0.3, 1}, {-0.2, 0.2}, {-0.6, 0.6}, {-1, -0.1}};
    MeshBuilder unit;
    unit.add(gfx::extrusion(heave, 1.2f), warm(color), at({0, 0, -0.3}));
    unit.add(gfx::box({2, 0.7, 0.6}), hot(color), at({0, -0.65, 0.65}));
    return fitted(unit, box, heaves);
}

HazardModel rubble(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::box({1.15, 1.7, 1.5}, 0.2f), warm(color), at({-0.3, 0, 0}).yawed(0.2f).rolled(0.14f));
    unit.add(gfx::box({0.75, 1.2, 1.2}, 0.15f), warm(glm::mix(color, ember, 0.5f)),
             at({0.55, -0.3, 0.1}).rolled(-0.2f));
    unit.add(gfx::box({1.5, 0.5, 1.1}), hot(color), at({0, -0.5, 0}));
    return fitted(unit, box);
}

}  // namespace art
