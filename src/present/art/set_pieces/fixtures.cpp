// What stands, floats or falls beside the track in a set piece.
#include "present/art/hazards/makers.hpp"
#include "present/art/icons.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/art/set_pieces/set_piece_models.hpp"

namespace art {
namespace {

constexpr Paint fixture_iron{gfx::rgb(0x25274a), 0.4f};
/// Neither the colour of an answer nor that of a commit.
constexpr Color portal_light = gfx::rgb(0xa8b4ff);
constexpr Paint debris_white{gfx::rgb(0xdfe4f4), 0.3f};
constexpr Paint debris_grey{gfx::rgb(0x8a90ac), 0.25f};

Mesh loose_panel(Color color) {
    return MeshBuilder()
        .add(gfx::extrusion({{-1, -0.7}, {0.6, -0.8}, {1, -0.1}, {0.7, 0.2}, {0.9, 0.7}, {-0.9, 0.7}}, 0.14f),
             debris_grey)
        .add(gfx::box({0.4, 1.42, 0.18}), glowing(color, 0.5f), at({-0.45, -0.01, 0}))
        .build();
}

Mesh loose_nut() {
    return MeshBuilder()
        .add(gfx::faceted(gfx::lathe({{0.36, -0.25}, {0.75, -0.25}, {0.75, 0.25}, {0.36, 0.25}, {0.36, -0.25}}, 6)),
             debris_white)
        .build();
}

Mesh loose_mug(Color color) {
    return MeshBuilder()
        .add(gfx::lathe({{0, -0.6}, {0.5, -0.6}, {0.56, 0.6}, {0.46, 0.6}, {0.44, 0.3}}, 8), debris_white)
        .add(gfx::cylinder(0.55f, 0.3f, 8), glowing(color, 0.5f))
        .add(gfx::cylinder(0.45f, 0.04f, 8), {gfx::rgb(0x4a2a20)}, at({0, 0.35, 0}))
        .add(gfx::tube(
                 {{{0.5, 0.4, 0}, 0.09f}, {{0.95, 0.3, 0}, 0.09f}, {{0.95, -0.2, 0}, 0.09f}, {{0.5, -0.35, 0}, 0.09f}},
                 4),
             debris_white)
        .add(gfx::ellipsoid(vec3(0.2f), 5), {gfx::rgb(0x9a6040), 0.4f}, at({0.1, 1, 0}))
        .build();
}

Mesh loose_crate(Color color) {
    return MeshBuilder()
        .add(gfx::box({1.3, 1.1, 1.1}, 0.14f), debris_white)
        .add_pair(gfx::box({0.2, 1.14, 1.14}), glowing(color, 0.6f), at({0.32, 0, 0}))
        .build();
}

}  // namespace

Mesh emergency_lamps(Color color) {
    const vec3 lamp{emergency_lamp_place, 0};
    return MeshBuilder()
        .add_pair(gfx::box({0.16, lamp.y, 0.16}), fixture_iron, at(lamp * vec3(1, 0.5, 0)))
        .add_pair(gfx::cylinder(0.3f, 0.14f, 6), fixture_iron, at(lamp - vec3(0, 0.28, 0)))
        .add_pair(gfx::lathe({{0.25, -0.22}, {0.25, 0.12}, {0.14, 0.3}, {0, 0.32}}, 6), glowing(color), at(lamp))
        .build();
}

Mesh wrap_portals(float lanes_edge) {
    constexpr vec2 radii{0.62, 1.15};
    constexpr float toward_track = 0.6f;  // Radians. Square to the track, they would be seen edge on.
    constexpr float cable_height = 6.8f;
    constexpr int arrows = 4;
    const vec3 centre{lanes_edge + 0.62f, radii.y + 0.1f, -set_piece_bay / 2};
    const Transform face = at(centre).yawed(-toward_track);
    MeshBuilder mesh;
    mesh.add_pair(gfx::plate(gfx::oval({0, 0}, radii, 14)), glowing(glm::mix(portal_light, paper, 0.3f)), face);
    mesh.add_pair(gfx::plate(gfx::oval({0, 0}, radii - 0.12f, 14)), glowing(gfx::dimmed(portal_light, 0.45f)),
                  face.moved({0, 0, 0.02}));
    mesh.add_pair(gfx::plate(gfx::oval({0, 0}, radii - 0.24f, 12)), glowing(gfx::dimmed(portal_light, 0.12f)),
                  face.moved({0, 0, 0.04}));
    // An arrow with a head at each end, since each is a way in and a way out.
    mesh.add_pair(gfx::plate({{-0.36, 0},
                              {-0.1, -0.26},
                              {-0.1, -0.08},
                              {0.1, -0.08},
                              {0.1, -0.26},
                              {0.36, 0},
                              {0.1, 0.26},
                              {0.1, 0.08},
                              {-0.1, 0.08},
                              {-0.1, 0.26}}),
                  glowing(paper), face.moved({0, 0, 0.06}));
    const auto joint = [&](float across, float y) { return gfx::Joint{{across * centre.x, y, centre.z}, 0.045f}; };
    mesh.add_pair(gfx::tube({joint(1, centre.y + radii.y), joint(1, cable_height - 1.8f), joint(0.6f, cable_height),
                             joint(0, cable_height)},
                            3),
                  glowing(gfx::dimmed(portal_light, 0.5f)));
    for (int arrow = 0; arrow < arrows; ++arrow) {
        mesh.add_pair(gfx::plate({{0, -0.9}, {0.42, 0}, {0, 0.9}}), glowing(gfx::dimmed(portal_light, 0.7f)),
                      at({lanes_edge - 0.2f, 0.04, -set_piece_bay * gfx::share(arrow, arrows)}).pitched(-gfx::pi / 2));
    }
    return mesh.build();
}

std::vector<Mesh> space_debris(Color color) {
    return {loose_panel(color), loose_crate(color), loose_nut(), loose_panel(ember), loose_mug(color)};
}

Mesh lift_pylons(Color color) {
    constexpr float x = 4.3f;
    MeshBuilder mesh;
    mesh.add_pair(gfx::faceted(gfx::lathe({{0.7, 0}, {0.5, 0.5}, {0, 0.5}}, 6)), fixture_iron, at({x, 0, 0}));
    // Rings that float farther and farther apart, as a thing does that is let go.
    for (int ring = 1; ring <= 4; ++ring) {
        const auto rank = static_cast<float>(ring);
        mesh.add_pair(gfx::faceted(gfx::lathe(
                          {{0, -0.07}, {0.66f - 0.09f * rank, -0.07}, {0.66f - 0.09f * rank, 0.07}, {0, 0.07}}, 6)),
                      glowing(glm::mix(color, paper, 0.12f * rank), 0.85f),
                      at({x, 0.45f + 0.2f * rank * (rank + 1), 0}));
    }
    return mesh.build();
}

Mesh punched_card() {
    constexpr int holes = 7;
    MeshBuilder mesh;
    mesh.add(gfx::extrusion({{-1, -0.46}, {1, -0.46}, {1, 0.46}, {-0.8, 0.46}, {-1, 0.24}}, 0.02f),
             glowing(gfx::rgb(0xe8d2a0), 0.55f));
    for (int hole = 0; hole < holes; ++hole) {
        const vec3 place{1.5f * gfx::share(hole, holes - 1) - 0.72f, 0.28f * wobble(hole), 0.02};
        for (const float turn : {0.0f, gfx::pi}) {
            mesh.add(gfx::plate(gfx::rectangle({0.1, 0.2})), glowing(ink), Transform{}.pitched(turn).moved(place));
        }
    }
    return mesh.build();
}

Mesh cloud_puff() {
    constexpr Color shaded = gfx::rgb(0x8888c4);
    constexpr Color sunlit = gfx::rgb(0xe4c8dc);
    MeshBuilder mesh;
    mesh.add(gfx::ellipsoid({0.66, 0.5, 0.9}, 9), glowing(sunlit, 0.85f));
    mesh.add(gfx::ellipsoid({0.46, 0.32, 0.6}, 7), glowing(sunlit, 0.85f), at({-0.62, -0.1, 0.2}));
    mesh.add(gfx::ellipsoid({0.42, 0.28, 0.55}, 7), glowing(sunlit, 0.85f), at({0.62, -0.12, 0.3}));
    return mesh
        .repaint([&](gfx::Vertex& vertex) {
            vertex.color = glm::mix(shaded, sunlit, glm::smoothstep(-0.3f, 0.9f, vertex.normal.y));
        })
        .build();
}

Mesh level_buoy(float spacing) {
    MeshBuilder mesh;
    mesh.add(gfx::box({0.08, 2 * spacing + 0.7f, 0.08}), glowing(gfx::dimmed(Color(1), 0.3f)));
    for (const float level : {-1.0f, 0.0f, 1.0f}) {
        mesh.add(gfx::faceted(gfx::lathe({{0, -0.22}, {0.17, 0}, {0, 0.22}}, 4)), glowing(Color(1), 0.6f),
                 at({0, level * spacing, 0}));
    }
    return mesh.build();
}

Mesh call_frame(Color color) {
    const Color rim = gfx::dimmed(color, 0.58f);
    MeshBuilder mesh;
    mesh.add(gfx::extrusion(chamfered(call_frame_size, 0.12f), call_frame_size.z), glowing(rim, 0.45f));
    mesh.add(gfx::plate(gfx::rectangle(vec2(call_frame_size) - 0.2f)), glowing(glm::mix(ink, color, 0.1f)),
             at({0, 0, call_frame_size.z / 2 + 0.015f}));
    return mesh.build();
}

}  // namespace art
