#include "present/art/corridor/hull.hpp"

#include "present/art/corridor/fittings.hpp"
#include "present/art/corridor/panels.hpp"
#include "present/art/icons.hpp"

namespace art {
namespace {

constexpr float bay_end = bay_length / 2;
constexpr float rib_depth = 0.7f;
constexpr vec2 aperture{6.6, 3.9};
constexpr float aperture_y = (sill_y + lintel_y) / 2;

// The right half of the cross-section, from the floor's edge up to the ceiling's.
constexpr vec2 floor_edge{corridor_half_width, 0};
constexpr vec2 wall_foot{wall_x, sill_y};
constexpr vec2 wall_head{wall_x, lintel_y};
constexpr vec2 ceiling_edge{3, corridor_height};

/// A band along the bay between two points of the cross-section, facing to the left of `from` -> `to`. It darkens
/// toward the ribs, where little light would reach.
void add_band(MeshBuilder& mesh, vec2 from, vec2 to, Paint paint) {
    for (const vec2 reach : {vec2(bay_end, 0), vec2(0, -bay_end)}) {
        mesh.add(gfx::face({vec3(from, reach.x), vec3(to, reach.x), vec3(to, reach.y), vec3(from, reach.y)}), paint);
        mesh.touch_up([](gfx::Vertex& vertex) {
            vertex.color = gfx::dimmed(vertex.color, vertex.position.z == 0 ? 1.1f : 0.6f);
        });
    }
}

/// An upright rectangle across the bay. `facing` is 1 for +Z and -1 for -Z.
void add_cross_wall(MeshBuilder& mesh, vec3 centre, vec2 size, float facing, Paint paint) {
    mesh.add(gfx::plate(gfx::rectangle(size)), paint, at(centre).scaled({1, 1, facing}));
}

gfx::Outline half_arch() {
    return {{3.75, 0}, {4.3, 0},    {5.4, 1},     {5.4, 5.6},  {3.2, 8},    {0, 8},
            {0, 7.1},  {2.75, 7.1}, {4.55, 5.15}, {4.55, 1.5}, {3.75, 0.45}};
}

void add_rib(MeshBuilder& mesh, const ThemeColors& colors) {
    const Transform rib = at({0, 0, bay_end});
    const Transform front = rib.moved({0, 0, rib_depth / 2 + 0.02f});
    const Paint lamp = glowing(gfx::dimmed(colors.accent, 0.8f));
    // A tube light, whose ends fade.
    for (const float end : {-1.0f, 1.0f}) {
        mesh.add(gfx::plate(gfx::rectangle({0.13, 1.4})), lamp, front.moved({4.76, 3.3f + 0.7f * end, 0.02}));
        mesh.touch_up([&](gfx::Vertex& vertex) {
            const bool middle = std::abs(vertex.position.y - 3.3f) < 0.1f;
            vertex.color = middle ? glm::mix(colors.accent, paper, 0.2f) : gfx::dimmed(colors.accent, 0.45f);
        });
    }
    add_line(mesh, {{4.02, 0.4}, {4.76, 1.4}}, 0.09f, lamp, front);
    add_line(mesh, {{4.76, 1.6}, {4.76, 5.2}, {2.85, 7.3}, {0, 7.3}}, 0.13f, {gfx::dimmed(colors.hull, 0.6f)}, front);
    add_line(mesh, {{4.3, 5.7}, {3.4, 6.7}}, 0.08f, lamp, front.moved({0, 0, 0.02}));
    mesh.add(gfx::extrusion(half_arch(), rib_depth), {gfx::dimmed(colors.hull, 1.2f)}, rib);
}

/// The wall around an opening, with jambs and bevels that give it thickness.
void add_surround(MeshBuilder& mesh, Color hull) {
    // Only two faces of a jamb stand clear of the rib. Both run on into the bevels, and leave no chink.
    constexpr vec3 jamb{0.3, 4.7, 0.4};
    const Paint trim{gfx::dimmed(hull, 1.4f), 0.2f};
    for (const float end : {-1.0f, 1.0f}) {
        mesh.add(gfx::plate(gfx::rectangle({jamb.z, jamb.y})), {hull},
                 at({wall_x - jamb.x / 2, aperture_y, end * (aperture.x + jamb.z) / 2}).yawed(-gfx::pi / 2));
        add_cross_wall(mesh, {wall_x, aperture_y, end * aperture.x / 2}, {jamb.x, jamb.y}, -end, {hull});
    }
    add_band(mesh, {wall_x - 0.18f, sill_y - 0.2f}, {wall_x, aperture_y - aperture.y / 2}, trim);
    add_band(mesh, {wall_x, aperture_y + aperture.y / 2}, {wall_x - 0.18f, lintel_y + 0.2f}, trim);
}

void add_alcove(MeshBuilder& mesh, Theme theme) {
    const Color hull = colors_of(theme).hull;
    const vec2 back{alcove_depth, 0};
    furnish_alcove(mesh, theme);
    add_band(mesh, wall_foot, wall_foot + back, {hull});
    add_band(mesh, wall_foot + back, wall_head + back, glowing(glm::mix(ink, colors_of(theme).accent, 0.16f)));
    add_band(mesh, wall_head + back, wall_head, {hull});
    // Their outsides show through the windows next door.
    for (const float z : {-bay_end, bay_end}) {
        for (const float facing : {-1.0f, 1.0f}) {
            add_cross_wall(mesh, {wall_x + alcove_depth / 2, aperture_y, z}, {alcove_depth, lintel_y - sill_y}, facing,
                           {gfx::dimmed(hull, 0.6f)});
        }
    }
}

/// What stands in front goes in first, so that the depth test spares the pixels behind it.
Mesh right_hand_frame(Theme theme, BayKind bay_kind) {
    const ThemeColors& colors = colors_of(theme);
    const Paint strut{gfx::dimmed(colors.hull, 1.3f)};
    MeshBuilder mesh;
    add_rib(mesh, colors);
    mesh.add(gfx::tube({{{4.5, 0.68, bay_end}, 0.15f}, {{4.5, 0.68, -bay_end}, 0.15f}}, 4), strut);
    add_band(mesh, floor_edge, wall_foot, {gfx::dimmed(colors.hull, 0.7f)});
    if (bay_kind == BayKind::gallery) {
        mesh.add(gfx::box({0.1, 0.1, bay_length}), strut, at({wall_x - 0.1f, 2, 0}));
        mesh.add(gfx::box({0.4, 0.3, bay_length}), strut, at({ceiling_edge, 0}));
        // A ridge beam, which also finishes the edge of the roof when the other side keeps its own.
        mesh.add(gfx::box({0.25, 0.3, bay_length}), strut, at({0.125, corridor_height, 0}));
        return mesh.build();
    }
    furnish_ceiling(mesh, theme);
    add_surround(mesh, colors.hull);
    if (bay_kind == BayKind::alcove) {
        add_alcove(mesh, theme);
    } else if (bay_kind == BayKind::window) {
        mesh.add(gfx::box({0.14, aperture.y, 0.14}), strut, at({wall_x, aperture_y, 0}));
    }
    add_band(mesh, wall_head, ceiling_edge, {colors.hull});
    add_band(mesh, ceiling_edge, {0, corridor_height}, {gfx::dimmed(colors.hull, 0.8f)});
    return mesh.build();
}

Mesh far_frame(const ThemeColors& colors, BayKind bay_kind) {
    MeshBuilder mesh;
    if (bay_kind == BayKind::bare) {
        add_rib(mesh, colors);
    } else {
        const Transform front = at({0, 0, bay_end + rib_depth / 2});
        mesh.add(gfx::plate(gfx::rectangle({0.13, 2.4})), glowing(gfx::dimmed(colors.accent, 0.7f)),
                 front.moved({4.76, 3.3, 0.06}));
        mesh.add(gfx::plate(half_arch()), {gfx::dimmed(colors.hull, 1.15f)}, front);
    }
    const std::array<vec2, 5> section{floor_edge, wall_foot, wall_head, ceiling_edge, {0, corridor_height}};
    for (std::size_t corner = 1; corner < section.size(); ++corner) {
        const vec2 from = section[corner - 1];
        const vec2 to = section[corner];
        mesh.add(gfx::face({{from, bay_end}, {to, bay_end}, {to, -bay_end}, {from, -bay_end}}),
                 {gfx::dimmed(colors.hull, from == wall_foot ? 0.5f : 0.75f)});
    }
    return mesh.build();
}

std::vector<gfx::Opening> gaps_in(BayKind bay_kind, float side) {
    const auto between = [&](vec2 from, vec2 to, float reach) -> gfx::Opening {
        const vec2 mirror{side, 1};
        return {{{mirror * from, reach}, {mirror * to, reach}, {mirror * to, -reach}, {mirror * from, -reach}}};
    };
    if (bay_kind == BayKind::window) {
        return {between(wall_foot, wall_head, aperture.x / 2)};
    }
    if (bay_kind == BayKind::gallery) {
        return {between(wall_foot, wall_head, bay_end), between(wall_head, ceiling_edge, bay_end),
                between(ceiling_edge, {0, corridor_height}, bay_end)};
    }
    return {};
}

Mesh wall_picture(const gfx::Texture& texture, float side) {
    const Transform wall = at({side * wall_x, aperture_y, 0}).yawed(-side * gfx::pi / 2);
    return texture ? MeshBuilder().wear(texture).add_panel(aperture, {Color(1)}, wall).build() : nullptr;
}

Mesh hanging_sign(const gfx::Texture& slogans, int row) {
    return MeshBuilder()
        .wear(slogans)
        .add_panel({5.6, 0.7}, {Color(1)}, at({0, 6.85, rib_depth / 2 + 0.06f}), {0, gfx::share(row, slogan_count)},
                   {1, gfx::share(row + 1, slogan_count)})
        .build();
}

/// Tusks that lean out over the void, with a kerb between them.
Mesh arena_pylons(const ThemeColors& colors) {
    const gfx::Outline tusk{{4, -1.2}, {5.6, -0.6}, {7, 1.4}, {7.2, 3.2}, {6.5, 5}, {6.3, 3}, {5.7, 1.5}, {4, 0.3}};
    const Paint lamp = glowing(gfx::dimmed(colors.accent, 0.7f));
    MeshBuilder half;
    add_line(half, {{4.5, 0.25}, {6.1, 1.45}, {6.7, 3}, {6.62, 4.1}}, 0.13f, lamp, at({0, 0, 0.38}));
    half.add(gfx::extrusion(tusk, rib_depth), {gfx::dimmed(colors.hull, 1.1f)});
    half.add(gfx::faceted(gfx::lathe({{0, -0.4}, {0.2, 0}, {0, 0.4}}, 4)), lamp, at({6.3, 5.6, 0}));
    half.add(gfx::box({0.1, 0.06, 5}), lamp, at({4.1, 0.3, bay_end}));
    half.add(gfx::box({0.5, 0.8, bay_length}), {colors.hull}, at({4.22, -0.1, 0}));
    const Mesh right = half.build();
    return MeshBuilder().add(right).add(right, Transform{}.scaled({-1, 1, 1})).build();
}

Mesh bulkhead(const ThemeColors& colors) {
    constexpr int stripes = 8;
    const gfx::Outline wall{{-4.3, 0}, {4.3, 0}, {5.4, 1}, {5.4, 5.6}, {3.2, 8}, {-3.2, 8}, {-5.4, 5.6}, {-5.4, 1}};
    const Transform hub = at({0, 3.4, 0});
    const Transform door = hub.rolled(gfx::pi / 8);
    MeshBuilder mesh;
    add_line(mesh, {{0, -2.7}, {0, -1}, {0.7, -0.4}, {-0.7, 0.4}, {0, 1}, {0, 2.7}}, 0.14f, glowing(colors.accent),
             hub.moved({0, 0, 0.33}));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        mesh.add(gfx::plate(chamfered({1.1, 0.7}, 0.15f)), {gfx::dimmed(colors.hull, 1.7f)},
                 hub.rolled(gfx::turn * gfx::share(stripe, stripes)).moved({0, 2.9, 0.36}));
    }
    mesh.add(gfx::extrusion(gfx::circle(2.9f, 8), 0.6f), {colors.hull}, door);
    mesh.add(gfx::plate(gfx::circle(3.08f, 8)), glowing(gfx::dimmed(colors.accent, 0.8f)), door.moved({0, 0, 0.2}));
    mesh.add(gfx::extrusion(gfx::circle(3.6f, 8), 0.3f), {gfx::dimmed(colors.hull, 1.3f)}, door);
    mesh.add(gfx::plate(wall), {gfx::dimmed(colors.hull, 0.7f)});
    return mesh.build();
}

}  // namespace

gfx::Opening cross_section(float z) {
    return {{{-wall_x, 0, z}, {wall_x, 0, z}, {wall_x, corridor_height, z}, {-wall_x, corridor_height, z}}};
}

Hull build_hull(Theme theme) {
    const std::array<gfx::Texture, bay_kind_count> pictures{racks_picture(theme), diff_picture(theme),
                                                            machinery_picture(theme)};
    const std::array<float, bay_kind_count> scrolls{0, 0.12f, theme == Theme::archive ? 0 : 0.2f};
    Hull hull{.pylons = arena_pylons(colors_of(theme)), .bulkhead = bulkhead(colors_of(theme))};
    for (int bay_kind = 0; bay_kind < bay_kind_count; ++bay_kind) {
        const auto kind = static_cast<BayKind>(bay_kind);
        const Mesh right = kind >= BayKind::bare ? far_frame(colors_of(theme), kind) : right_hand_frame(theme, kind);
        const Mesh left = MeshBuilder().add(right, Transform{}.scaled({-1, 1, 1})).build();
        hull.bays[0][bay_kind] = {left, wall_picture(pictures[bay_kind], -1), scrolls[bay_kind], gaps_in(kind, -1)};
        hull.bays[1][bay_kind] = {right, wall_picture(pictures[bay_kind], 1), scrolls[bay_kind], gaps_in(kind, 1)};
    }
    const gfx::Texture slogans = slogans_picture(theme);
    for (int row = 0; row < slogan_count; ++row) {
        hull.signs.push_back(hanging_sign(slogans, row));
    }
    return hull;
}

}  // namespace art
