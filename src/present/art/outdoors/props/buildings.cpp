// Timber houses, the keeper's tower and the mill.
#include "present/art/outdoors/props/makers.hpp"

namespace art {
namespace {

struct HouseLook {
    unsigned roof;
    unsigned plaster;
    unsigned paintwork;
    float eaves;
    float gable_at;  ///< Along the front.
};

constexpr std::array<HouseLook, 5> house_looks{{
    {0xd8623c, 0xfcecc8, 0x3c8c94, 3.1f, 0},
    {0x4c7cac, 0xfff4e0, 0xd05840, 4.7f, 1.4f},
    {0xe0b050, 0xfce0c0, 0x5c9450, 3.0f, -1.3f},
    {0xb84c50, 0xf8e4b0, 0x4868a8, 4.7f, 0},
    {0x48948c, 0xfce4d4, 0xe0983c, 3.2f, 1.3f},
}};
constexpr vec2 house_plan{7, 5.5f};
constexpr float storey = 2.75f;

/// Plaster between posts and rails, with a brace at each end.
void frame_wall(PropBuilder& builder, const Transform& wall, float width, const HouseLook& look) {
    using enum Detail;
    constexpr float plinth = 0.65f;
    const float half = width / 2;
    builder.add_board(coarse, {0, plinth}, {0, look.eaves + 0.3f}, width, gfx::rgb(look.plaster), wall, 0);
    builder.touch_up(coarse, [&](gfx::Vertex& vertex) {
        vertex.color *= vertex.position.y > 2 ? Color(0.88f, 0.86f, 0.9f, 1) : Color(1.04f, 1.04f, 1.04f, 1);
    });
    builder.add_board(middling, {-half, plinth + 0.08f}, {half, plinth + 0.08f}, 0.2f, dark_timber, wall);
    builder.add_board(coarse, {-half, storey}, {half, storey}, 0.24f, dark_timber, wall);
    for (const float side : {-1.0f, 1.0f}) {
        builder.add_board(coarse, {side * (half - 0.1f), plinth}, {side * (half - 0.1f), look.eaves + 0.3f}, 0.3f,
                          dark_timber, wall);
        builder.add_board(middling, {side * 1.1f, plinth}, {side * 1.1f, look.eaves + 0.3f}, 0.18f, dark_timber, wall);
        if (look.eaves > 4) {
            builder.add_board(middling, {side * half, storey}, {side * 1.1f, look.eaves}, 0.17f, dark_timber, wall);
        } else if (width < 6) {
            builder.add_board(middling, {side * half, plinth}, {side * 1.1f, storey}, 0.17f, dark_timber, wall);
        }
    }
    const int blocks = static_cast<int>(width);
    for (int block = 0; block < blocks; ++block) {
        const float middle = width * (gfx::share(2 * block + 1, 2 * blocks) - 0.5f);
        const Color stone = gfx::dimmed(fieldstone, 1 + 0.1f * wobble(block, blocks));
        builder.add_board(coarse, {middle, -footing}, {middle, plinth}, width / static_cast<float>(blocks), stone, wall,
                          0);
    }
}

/// The triangle of wall under a roof's end, with its foot on the origin.
void frame_gable(PropBuilder& builder, const Transform& wall, vec2 size, Color plaster) {
    const float half = size.x / 2;
    builder.add(Detail::coarse, gfx::face({{-half, 0, 0}, {half, 0, 0}, {0, size.y, 0}}), {gfx::dimmed(plaster, 0.95f)},
                wall);
    builder.add_board(Detail::middling, {-half, 0}, {half, 0}, 0.22f, dark_timber, wall, 0.05f);
    builder.add_board(Detail::middling, {0, 0}, {0, size.y}, 0.16f, dark_timber, wall);
    fit_porthole(builder, wall.moved({0, size.y * 0.36f, 0}), 0.1f * size.x + 0.02f);
}

void raise_chimney(PropBuilder& builder, vec3 top) {
    const gfx::Shape stack =
        courses({{0.62f, -2.6f}, {0.56f, -1.4f}, {0.52f, -0.3f}, {0.66f, -0.3f}, {0.66f, 0}, {0, 0}}, 4);
    builder.add_mottled(Detail::coarse, stack, gfx::rgb(0xb89888), 0.08f, at(top));
    builder.add(Detail::fine, courses({{0.24f, 0}, {0.18f, 0.4f}}, 6), {gfx::rgb(0xc86440)}, at(top));
    builder.model.smoke = top + vec3(0, 0.4f, 0);
}

/// On the face of a round building that lies this far from its axis.
Transform round_wall(float bearing, float distance, float height) {
    return Transform{}.yawed(gfx::pi + bearing).moved({0, height, distance});
}

void fly_pennant(PropBuilder& builder, vec3 foot, Color color) {
    builder.add_beam(Detail::coarse, foot, foot + vec3(0, 2.2f, 0), 0.1f, wrought_iron);
    const gfx::Shape cloth = gfx::extrusion({{0, -0.45f}, {1.2f, -0.35f}, {2.6f, 0}, {1.2f, 0.3f}, {0, 0.45f}}, 0.04f);
    builder.add(Detail::coarse, cloth, {color, 0.3f}, at(foot + vec3(0, 1.7f, 0)));
    builder.touch_up(Detail::coarse, [&](gfx::Vertex& vertex) { vertex.sway = 0.3f * (vertex.position.x - foot.x); });
}

}  // namespace

void build_house(PropBuilder& builder, int variant) {
    const HouseLook& look = pick(house_looks, variant);
    const Color paintwork = gfx::rgb(look.paintwork);
    const Color plaster = gfx::rgb(look.plaster);
    constexpr float rise = 3.3f;
    constexpr float sill = 1.3f;
    const Transform front = round_wall(0, house_plan.y / 2, 0);
    for (const Transform& wall : {front, round_wall(gfx::pi, house_plan.y / 2, 0)}) {
        frame_wall(builder, wall, house_plan.x, look);
        fit_window(builder, wall.moved({-2.25f, sill, 0}), paintwork);
        fit_window(builder, wall.moved({2.25f, sill, 0}), paintwork);
        if (look.eaves > 4) {
            fit_window(builder, wall.moved({0, storey + 0.55f, 0}), paintwork);
        }
    }
    for (const float bearing : {-gfx::pi / 2, gfx::pi / 2}) {
        const Transform wall = round_wall(bearing, house_plan.x / 2, 0);
        frame_wall(builder, wall, house_plan.y, look);
        fit_window(builder, wall.moved({0, sill, 0}), paintwork);
        frame_gable(builder, wall.moved({0, look.eaves + 0.3f, 0}), {house_plan.y - 0.2f, rise - 0.8f}, plaster);
    }
    fit_door(builder, front, paintwork);
    fit_roof(builder, at({0, look.eaves - 0.15f, 0}), {house_plan.x + 1, rise, house_plan.y + 1.2f},
             gfx::rgb(look.roof));

    const Transform dormer = front.moved({look.gable_at, look.eaves + 0.1f, 0.62f});
    frame_gable(builder, dormer, {3, 1.85f}, plaster);
    fit_roof(builder, dormer.moved({0, -0.1f, -1}).yawed(gfx::pi / 2), {2.7f, 2.15f, 3.6f}, gfx::rgb(look.roof));
    raise_chimney(builder, {look.gable_at > 0 ? 2.2f : -2.2f, look.eaves + rise + 0.6f, 0.8f});
    builder.settle(1.5f);
    builder.model.shade = {5.2f, 4.4f};
    builder.model.landmark = true;
}

void build_tower(PropBuilder& builder) {
    using enum Detail;
    constexpr int sides = 10;
    constexpr float gallery = 11.5f;
    constexpr Color slate = gfx::rgb(0x5464c0);
    std::vector<vec2> shaft{{3.15f, -footing}};
    for (int course = 1; course <= 10; ++course) {
        const float up = gfx::share(course, 10);
        shaft.emplace_back(3.05f - up * (1.2f - 0.6f * up), gallery * up);
    }
    builder.add_mottled(coarse, courses(shaft, sides), gfx::rgb(0xd8ccbc), 0.08f);
    builder.add_mottled(coarse, courses({{2.4f, gallery - 1}, {3.5f, gallery}, {3.5f, gallery + 0.35f}}, sides),
                        dark_timber, 0.1f);
    builder.add(coarse, courses({{3.4f, gallery + 0.35f}, {3.4f, gallery + 3.2f}}, sides), {limewash});
    const std::vector<vec2> hat{{3.3f, 3.2f}, {4.6f, 2.8f}, {3.4f, 3.9f}, {2.4f, 5.2f},
                                {1.5f, 6.8f}, {0.7f, 8.6f}, {0, 10.6f}};
    builder.add_mottled(coarse, courses(hat, sides), slate, 0.08f, at({0, gallery, 0}));
    for (int side = 0; side < sides; ++side) {
        const Transform wall = round_wall(gfx::turn * gfx::share(side, sides), 3.24f, gallery);
        builder.add_board(coarse, {1.02f, 0}, {1.02f, 3.2f}, 0.3f, dark_timber, wall);
        if (side % 2 == 0) {
            fit_window(builder, wall.moved({0, 1.2f, 0}), gfx::rgb(0xe0983c));
        } else {
            builder.add_board(middling, {-1, 0.3f}, {1, 3}, 0.18f, dark_timber, wall);
        }
    }
    for (int landing = 0; landing < 5; ++landing) {
        const float height = 4.2f + 1.2f * static_cast<float>(landing);
        fit_porthole(
            builder,
            round_wall(gfx::turn * gfx::share(3 * landing, sides), 2.6f - 0.055f * static_cast<float>(landing), height),
            0.42f);
    }
    fit_door(builder, round_wall(0, 2.85f, 0), slate);
    fly_pennant(builder, {0, gallery + 10.2f, 0}, gfx::rgb(0xff8c3c));
    builder.settle(3);
    builder.model.shade = vec2(4.6f);
    builder.model.landmark = true;
}

void build_windmill(PropBuilder& builder) {
    using enum Detail;
    constexpr int sides = 8;
    constexpr Color thatch = gfx::rgb(0xc85438);
    builder.add_mottled(coarse, courses({{2.95f, -footing}, {2.9f, 1}, {2.85f, 2}, {2.8f, 3}}, sides), fieldstone,
                        0.1f);
    builder.add_mottled(coarse, courses({{2.8f, 2.9f}, {3.15f, 3.1f}, {3.15f, 3.4f}, {2.7f, 3.5f}}, sides), dark_timber,
                        0.1f);
    builder.add_mottled(coarse, courses({{2.75f, 3.4f}, {2.4f, 6.6f}, {2.05f, 9.8f}}, sides), limewash, 0.03f);
    builder.add(middling, courses({{2.47f, 6.5f}, {2.44f, 6.8f}}, sides), {dark_timber});
    builder.add_mottled(coarse, courses({{2, 9.8f}, {2.75f, 9.5f}, {2.4f, 10.7f}, {1.5f, 12}, {0, 13}}, sides), thatch,
                        0.08f);
    for (int side = 0; side < 4; ++side) {
        const float bearing = gfx::turn * gfx::share(side, 4);
        fit_porthole(builder, round_wall(bearing, 2.42f, 5), 0.45f);
        fit_porthole(builder, round_wall(bearing + gfx::pi / 4, 2.1f, 8.1f), 0.36f);
    }
    fit_door(builder, round_wall(0, 2.62f, 0), thatch);
    builder.add_beam(coarse, {0, 10.2f, -1.5f}, {0, 10.2f, -3.5f}, 0.5f, dark_timber);
    builder.settle(2);
    builder.model.sails_hub = {0, 10.2f, -3.45f};
    builder.model.shade = vec2(4.4f);
    builder.model.landmark = true;
}

Mesh windmill_sails() {
    using enum Detail;
    PropBuilder builder;
    builder.add(fine, lump(6, 2, 0), {gfx::rgb(0xc85438)}, Transform{}.scaled(0.55f));
    for (int sail = 0; sail < 4; ++sail) {
        const Transform arm = Transform{}.rolled(gfx::turn * gfx::share(sail, 4));
        builder.add_beam(fine, vec3(0), {0, 7.2f, 0}, 0.24f, dark_timber, arm);
        const gfx::Shape cloth = gfx::extrusion({{0.1f, 1.5f}, {1.4f, 1.5f}, {1.9f, 7}, {0.1f, 7}}, 0.04f);
        builder.add(fine, cloth, {gfx::rgb(0xfff8e8), 0.25f}, arm);
        for (const float rib : {1.5f, 3.3f, 5.15f, 7.0f}) {
            builder.add_beam(fine, {-0.3f, rib, 0}, {1.35f + 0.09f * rib, rib, 0}, 0.12f, pale_timber, arm);
        }
    }
    return builder.finish().mesh(fine);
}

}  // namespace art
