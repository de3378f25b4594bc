#include "present/art/bosses/doomsday_clock.hpp"

#include "present/art/props.hpp"

namespace art {
namespace {

constexpr Paint bezel_brass{clock_brass, 0.45f};
constexpr Paint clock_iron = glowing(gfx::rgb(0x1a1428));
constexpr float half_hour = gfx::pi / clock_hours;

/// The part of the wedge at twelve o'clock that lies between two radii.
gfx::Outline hour_band(float inner, float outer) {
    const auto at_angle = [](float radius, float angle) { return radius * gfx::around(gfx::pi / 2 + angle); };
    gfx::Outline band{at_angle(outer, -half_hour), at_angle(outer, 0), at_angle(outer, half_hour),
                      at_angle(inner, half_hour)};
    if (inner > 0) {
        band.insert(band.end(), {at_angle(inner, 0), at_angle(inner, -half_hour)});
    }
    return band;
}

Mesh clock_dial() {
    MeshBuilder mesh;
    for (int hour = 0; hour < clock_hours; ++hour) {
        const Transform wedge = Transform{}.rolled(-2 * half_hour * static_cast<float>(hour));
        const Color enamel_face = hour == clock_hours - 1 ? overdue : gfx::rgb(0xf4dcb4);
        mesh.bind({.root = hour});
        mesh.add(gfx::plate(hour_band(0, 0.86f)), glowing(enamel_face, 0.85f), wedge).touch_up([](gfx::Vertex& vertex) {
            vertex.color = glm::length(vec2(vertex.position)) < 0.1f ? gfx::rgb(0xff7a4c) : vertex.color;
        });
        mesh.add(gfx::extrusion(hour_band(0.84f, 0.95f), 0.12f), bezel_brass, wedge);
        mesh.add(gfx::extrusion({{-0.1, 0.93}, {0.1, 0.93}, {0.06, 1.05}, {-0.06, 1.05}}, 0.1f), bezel_brass, wedge);
        mesh.add(gfx::plate(hour_band(0.81f, 0.85f)), clock_iron, wedge.moved({0, 0, 0.01}));
        const int strokes = hour % 3 == 0 ? 2 : 1;
        for (int line = 0; line < strokes; ++line) {
            const float x = 0.07f * (static_cast<float>(line) - 0.5f * static_cast<float>(strokes - 1));
            mesh.add(gfx::plate(gfx::rectangle({0.042, 0.17})), clock_iron, wedge.moved({x, 0.69, 0.01}));
        }
    }
    return mesh.build();
}

/// A spade on a stem.
gfx::Outline clock_hand(float length, float width) {
    return {{-0.3f * width, 0}, {0.3f * width, 0},        {0.3f * width, 0.55f * length}, {width, 0.66f * length},
            {0, length},        {-width, 0.66f * length}, {-0.3f * width, 0.55f * length}};
}

Mesh mane_blade() {
    MeshBuilder mesh;
    // Crossed, so that it shows from every side.
    for (const float turned : {0.0f, gfx::pi / 2}) {
        mesh.add(gfx::extrusion(clock_hand(1, 0.17f), 0.05f), bezel_brass, Transform{}.yawed(turned));
        mesh.touch_up([](gfx::Vertex& vertex) {
            if (vertex.position.y > 0.9f) {
                vertex.color = overdue;
                vertex.emission = 1;
            }
        });
    }
    return mesh.build();
}

}  // namespace

DoomsdayClock doomsday_clock() {
    MeshBuilder hands;
    hands.bind({.root = 0}).add(gfx::plate(clock_hand(0.6f, 0.1f)), clock_iron, at({0, 0, 0.02}));
    hands.bind({.root = 1}).add(gfx::plate(clock_hand(0.82f, 0.075f)), clock_iron, at({0, 0, 0.03}));
    hands.add(gfx::plate(gfx::circle(0.08f, 8)), bezel_brass, at({0, 0, 0.04}));
    MeshBuilder tick;
    tick.add(gfx::plate(gfx::circle(0.82f, 24)), glowing(gfx::rgb(0x1f9c58)), at({0, 0, 0.07}));
    tick.add(gfx::plate(check_mark()), glowing(paper), at({0, 0.2, 0.09}).scaled(0.45f));
    return {clock_dial(), hands.build(), tick.build(), flock(mane_blade(), hound_blades)};
}

Mesh clock_gears() {
    MeshBuilder gear;
    gear.add(gfx::extrusion(star(8, 0.74f), 0.25f), bezel_brass);
    gear.add(gfx::extrusion(gfx::circle(0.3f, 6), 0.3f), clock_iron);
    return flock(gear.build(), clock_gear_count);
}

}  // namespace art
