// What bosses throw. Each is modelled in a cube from -1 to 1 and then stretched over its hitbox, or over one lane of
// it.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"

namespace art {
namespace {

Paint hot(Color color) {
    return glowing(glm::mix(color, paper, 0.6f));
}

Paint warm(Color color) {
    return glowing(color, 0.6f);
}

/// What a shot is made of besides its answer's colour, so that it stands out from its own mark on the floor.
constexpr Paint scorched{gfx::rgb(0x3a2438), 0.3f};

/// Sets `count` copies of a unit mesh side by side, to fill the same cube.
Mesh in_a_row(const MeshBuilder& unit, int count) {
    MeshBuilder row;
    for (const float x : columns({.width = 2}, count)) {
        row.add(unit.build(), at({x, 0, 0}).scaled({gfx::share(1, count), 1, 1}));
    }
    return row.build();
}

/// Stretches pieces, and their movement, over the hitbox.
HazardModel fitted(const Hitbox& box, std::initializer_list<std::pair<Mesh, Motion>> pieces) {
    const Transform fit = at(box.centre()).scaled(vec3(box.width, box.height(), box.depth) / 2.0f);
    HazardModel model{.signs = lane_signs(box)};
    for (const auto& [mesh, motion] : pieces) {
        model.parts.push_back({mesh, fit, motion});
    }
    return model;
}

/// For a shot so small that a full-sized sign would hide its shape.
HazardModel with_small_sign(HazardModel model) {
    for (SignPlace& sign : model.signs) {
        sign.size *= 0.72f;
        sign.centre.y -= 0.4f * sign.size;
    }
    return model;
}

/// Makes room for a word between two signs.
HazardModel with_signs_apart(HazardModel model) {
    for (SignPlace& sign : model.signs) {
        sign.centre.x *= 1.5f;
        sign.size *= 0.85f;
    }
    return model;
}

/// A plain strip across the foot of the front, to carry words.
Mesh nameplate(Color color) {
    return MeshBuilder().add(gfx::box({2, 1.2, 0.2}), glowing(color), at({0, -0.3, 0.9})).build();
}

gfx::Shape crystal() {
    return gfx::faceted(gfx::lathe({{0, -1}, {1, -0.2}, {0, 1}}, 5));
}

}  // namespace

HazardModel spiked_orb(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::faceted(gfx::ellipsoid({0.62, 0.62, 0.9}, 8)), scorched);
    unit.add(gfx::extrusion(star(8, 0.66f), 0.5f), warm(color));
    unit.add(gfx::extrusion(star(8, 0.6f), 0.2f), hot(color), at({0, 0, -0.5}).rolled(gfx::pi / 8));
    return with_small_sign(fitted(box, {{unit.build(), {.spin = {0, 0, 9}}}}));
}

/// The only shot that is soft, white and square, with nothing on it that could cut.
HazardModel returned_mail(const Hitbox& box, Color color) {
    const vec3 letter{box.width - 0.08f, box.height() - 0.04f, 0.25f * box.depth};
    const vec2 half = vec2(letter) / 2.0f - 0.08f;
    const Transform face = at({0, 0, letter.z / 2 + 0.025f});
    MeshBuilder mesh;
    add_rimmed_slab(mesh, letter, 0.1f, color);
    mesh.add(gfx::plate(gfx::rectangle(2.0f * half - 0.12f)), glowing(paper), face);
    // The flap is itself a chevron that points down.
    mesh.add(gfx::plate({{-half.x, half.y}, {0, -0.6f * half.y}, half}), glowing(color), face.moved({0, 0, 0.01}));
    mesh.add_pair(gfx::plate(stroke(half * vec2(1, -1), half * vec2(0.4, 0.1), 0.04f)), glowing(color),
                  face.moved({0, 0, 0.005}));
    const vec3 centre{0, box.middle(), box.front() - letter.z / 2 - 0.08f};
    return {.parts = {{mesh.build(), at(centre), {.swing = {0, 0, 0.06}, .squash = {0, 0.14, 0}, .rate = 11}}},
            .signs = {{{0, box.middle() + 0.1f * box.height(), box.front() + 0.02f}, 0.25f * box.height()}}};
}

HazardModel shard_cluster(const Hitbox& box, Color color) {
    MeshBuilder heart;
    heart.add(crystal(), warm(color), Transform{}.scaled({0.5, 1, 0.5}));
    MeshBuilder splinters;
    for (int index = 0; index < 4; ++index) {
        splinters.add(
            crystal(), index % 2 == 0 ? hot(color) : warm(glm::mix(color, ember, 0.6f)),
            Transform{}.yawed(gfx::turn * gfx::share(index, 4)).moved({0.74, 0, 0}).scaled({0.28, 0.9, 0.28}));
    }
    return with_small_sign(fitted(box, {{heart.build(), {}}, {splinters.build(), {.spin = {0, 7, 0}}}}));
}

HazardModel saw_disc(const Hitbox& box, Color color) {
    const Transform level = Transform{}.pitched(gfx::pi / 2);
    MeshBuilder unit;
    unit.add(gfx::ellipsoid({0.36, 1, 0.36}, 8), hot(color));
    unit.add(gfx::extrusion(star(5, 0.6f), 1.3f), scorched, level.scaled({0.62, 0.62, 1}));
    unit.add(gfx::extrusion(star(10, 0.72f), 1), warm(color), level);
    return with_small_sign(fitted(box, {{unit.build(), {.spin = {0, 12, 0}}}}));
}

HazardModel spiked_roller(const Hitbox& box, Color color) {
    const Transform axle = Transform{}.yawed(gfx::pi / 2);
    MeshBuilder drum;
    drum.add(gfx::extrusion(gfx::circle(0.68f, 6), 2), scorched, axle);
    drum.add(gfx::extrusion(star(5, 0.72f), 1.2f), warm(color), axle);
    HazardModel model = fitted(box, {{in_a_row(drum, 7), {.spin = {9, 0, 0}}}, {nameplate(color), {}}});
    model.captions = captions_between_lanes(box, "TIME", "OUT");
    return model;
}

HazardModel flying_blade(const Hitbox& box, Color color) {
    const gfx::Outline wing{{-1, -1}, {0, -0.4}, {1, -1}, {1, 0.1}, {0, 0.7}, {-1, 0.1}};
    MeshBuilder unit;
    unit.add(gfx::extrusion(wing, 2), hot(color), Transform{}.pitched(gfx::pi / 2).scaled({0.9, 0.85, 1}));
    HazardModel model = fitted(box, {{in_a_row(unit, 6), {.slide = {0, 0, 0.15}, .rate = 16}}, {nameplate(color), {}}});
    model.captions = captions_between_lanes(box, "DEAD", "LOCK");
    return model;
}

HazardModel plough(const Hitbox& box, Color color) {
    MeshBuilder blade;
    blade.add(gfx::box({2, 2, 0.5}, 0.05f), warm(glm::mix(color, paper, 0.2f)), at({0, 0, 0.75}));
    MeshBuilder wheel;
    wheel.add(gfx::extrusion(star(6, 0.7f), 1.2f), hot(color), Transform{}.yawed(gfx::pi / 2));
    wheel.add(gfx::box({2, 0.8, 0.8}), scorched);
    HazardModel model = fitted(box, {{blade.build(), {}}, {in_a_row(wheel, 4), {.spin = {8, 0, 0}}}});
    model.captions = {{"SEGFAULT", at({0, box.middle(), box.front() + 0.02f}).scaled({1, 1.3, 1}), 0.36f}};
    return with_signs_apart(model);
}

HazardModel force_push(const Hitbox& box, Color color) {
    MeshBuilder ram;
    ram.add(gfx::box({1.94, 1.8, 0.7}, 0.08f), warm(glm::mix(color, paper, 0.2f)), at({0, 0, 0.65}));
    ram.add_pair(gfx::box({0.2, 0.8, 1.4}), scorched, at({0.5, 0, -0.2}));
    MeshBuilder piston;
    piston.add(gfx::box({2, 2, 0.25}), hot(color), at({0, 0, -0.35}));
    HazardModel model = fitted(box, {{ram.build(), {}}, {piston.build(), {.slide = {0, 0, 0.5}, .rate = 15}}});
    model.captions = {{"--force", at({0, box.middle(), box.front() + 0.02f}), 0.42f}};
    return with_signs_apart(model);
}

HazardModel legacy_slab(const Hitbox& box, Color color) {
    MeshBuilder cabinet;
    cabinet.add(gfx::box({2, 2, 1.9}, 0.12f), warm(glm::mix(color, paper, 0.15f)));
    cabinet.add(gfx::box({1.6, 0.42, 1.96}), scorched, at({0, -0.62, 0}));
    cabinet.add(gfx::box({1.7, 0.36, 1.96}), hot(color), at({0, 0.64, 0}));
    for (const float z : {-0.5f, 0.0f, 0.5f}) {
        cabinet.add(gfx::box({1.4, 0.04, 0.22}), scorched, at({0, 1, z}));
    }
    MeshBuilder lamp;
    lamp.add(gfx::box({0.36, 0.24, 0.04}), hot(color), at({0, -0.62, 1}));
    HazardModel model = fitted(box, {{cabinet.build(), {}}, {lamp.build(), {.slide = {0.55, 0, 0}}}});
    model.captions = {{"LEGACY", at({0, box.middle() + 0.32f * box.height(), box.front() + 0.02f}), 0.36f}};
    return model;
}

HazardModel quake_ridge(const Hitbox& box, Color color) {
    const gfx::Outline heave{{-1, -1}, {1, -1}, {1, -0.1}, {0.3, 1}, {-0.2, 0.2}, {-0.6, 0.6}, {-1, -0.1}};
    MeshBuilder crest;
    crest.add(gfx::extrusion(heave, 0.6f), hot(color), at({0, 0, 0.3}));
    MeshBuilder wake;
    wake.add(gfx::extrusion(heave, 0.8f), warm(glm::mix(color, ember, 0.7f)), at({0, 0, -0.55}));
    HazardModel model = fitted(box, {{in_a_row(crest, 7), {.squash = {0, 0.3, 0}, .rate = 15}},
                                     {in_a_row(wake, 5), {.squash = {0, 0.3, 0}, .rate = 15, .phase = gfx::pi}},
                                     {nameplate(color), {}}});
    model.captions = captions_between_lanes(box, "TECH", "DEBT");
    return model;
}

HazardModel rubble(const Hitbox& box, Color color) {
    MeshBuilder unit;
    unit.add(gfx::box({1.15, 1.7, 1.5}, 0.2f), warm(color), at({-0.24, 0, 0}).yawed(0.2f).rolled(0.14f));
    unit.add(gfx::box({0.75, 1.2, 1.2}, 0.15f), hot(color), at({0.5, -0.3, 0.1}).rolled(-0.2f));
    for (const float y : {0.3f, 0.6f}) {
        unit.add(gfx::box({0.8, 0.14, 1.56}), scorched, at({-0.24, 0, 0}).yawed(0.2f).rolled(0.14f).moved({0, y, 0}));
    }
    return with_small_sign(fitted(box, {{unit.build(), {.swing = {0.08, 0.08, 0.04}, .rate = 12}}}));
}

}  // namespace art
