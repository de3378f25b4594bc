// Crops, reeds and beds of flowers.
#include "present/art/outdoors/grass_blades.hpp"
#include "present/art/outdoors/props/makers.hpp"

namespace art {
namespace {

/// Within a disc, evenly, like the seeds of a sunflower.
vec3 sown_at(int index, int count, float radius) {
    constexpr float golden_angle = 2.4f;
    const vec2 place =
        gfx::around(golden_angle * static_cast<float>(index)) * radius * std::sqrt(gfx::share(index, count));
    return {place.x, 0, place.y};
}

/// A ridge 4 m long, of earth or of standing corn.
void add_furrow(PropBuilder& builder, Detail last, float along, vec2 size, Color foot, Color crest) {
    const gfx::Outline section{
        {-size.x / 2, -0.2f}, {size.x / 2, -0.2f}, {size.x * 0.3f, size.y}, {-size.x * 0.3f, size.y}};
    builder.add(last, gfx::extrusion(section, 4), {}, at({0, 0, along}).yawed(gfx::pi / 2));
    builder.touch_up(last, [&](gfx::Vertex& vertex) { vertex.color = vertex.position.y > 0 ? crest : foot; });
}

void sow_wheat(PropBuilder& builder) {
    constexpr Color straw = gfx::rgb(0xc09430);
    constexpr Color ear = gfx::rgb(0xffdc70);
    gfx::MeshData corn;
    for (int row = 0; row < 3; ++row) {
        const float along = 1.33f * static_cast<float>(row - 1);
        add_furrow(builder, Detail::coarse, along, {1.1f, 0.42f}, straw, gfx::rgb(0xe8bc50));
        for (int stalk = 0; stalk < 22; ++stalk) {
            const vec3 root{4 * gfx::share(stalk, 22) - 1.9f, 0.1f, along + 0.42f * wobble(stalk, row)};
            const vec3 reach{0.12f * wobble(stalk, row + 4), 0.85f + 0.15f * wobble(stalk, row + 8), 0};
            add_blade(corn, {root, reach, gfx::around(3 * wobble(stalk, row + 12)) * 0.13f, straw, ear});
        }
    }
    builder.only(Detail::fine).add(two_faced(std::move(corn)));
}

void sow_vegetables(PropBuilder& builder, bool pumpkins) {
    for (int row = 0; row < 3; ++row) {
        const float along = 1.33f * static_cast<float>(row - 1);
        add_furrow(builder, Detail::middling, along, {1.1f, 0.1f}, gfx::rgb(0x70482c), gfx::rgb(0x8c5c38));
        for (int head = row % 2; head < 4; head += pumpkins ? 2 : 1) {
            const Transform place =
                at({static_cast<float>(head) - 1.5f, 0.28f, along}).scaled(1 + 0.2f * wobble(head, row));
            builder.add(Detail::middling, lump(6, 2, head), {gfx::rgb(pumpkins ? 0xfc8c28 : 0x98d078)},
                        place.scaled({0.38f, 0.28f, 0.38f}));
            builder.add(Detail::fine, lump(5, 1, head), {gfx::rgb(0x48904c)},
                        place.moved({0, -0.12f, 0}).scaled({0.58f, 0.1f, 0.58f}));
        }
    }
}

}  // namespace

void grow_crops(PropBuilder& builder, int variant) {
    if (variant % 3 == 0) {
        sow_wheat(builder);
    } else {
        sow_vegetables(builder, variant % 3 == 1);
    }
    builder.model.wear = vec2(2.9f);
    builder.model.hugs_ground = true;
}

void grow_reeds(PropBuilder& builder, int variant) {
    constexpr int count = 13;
    gfx::MeshData leaves;
    for (int reed = 0; reed < count; ++reed) {
        const vec3 root = sown_at(reed, count, 0.9f) - vec3(0, 0.2f, 0);
        const vec3 reach = vec3(0, 1.6f + 0.4f * wobble(variant, reed), 0) + root * 0.35f;
        add_blade(leaves,
                  {root, reach, gfx::around(static_cast<float>(reed)) * 0.08f, gfx::rgb(0x38784c), gfx::rgb(0xb4cc60)});
        if (reed % 3 == 0) {
            builder.add(Detail::fine, lump(4, 2, reed), {gfx::rgb(0x84502c)},
                        at(root + reach * 0.92f).scaled({0.06f, 0.2f, 0.06f}));
            builder.touch_up(Detail::fine, [&](gfx::Vertex& vertex) { vertex.sway = 0.92f * blade_sway * reach.y; });
        }
    }
    const Mesh clump = two_faced(std::move(leaves));
    builder.only(Detail::fine).add(clump);
    builder.only(Detail::middling).add(clump);
}

void grow_flowers(PropBuilder& builder, int variant) {
    constexpr int count = 9;
    gfx::MeshData stems;
    gfx::MeshData heads;
    gfx::MeshData specks;
    for (int flower = 0; flower < count; ++flower) {
        const vec3 root = sown_at(flower, count, 1.15f);
        const vec3 reach{0.06f * wobble(flower), 0.36f + 0.12f * wobble(variant, flower), 0};
        const Color petals = petal_color(flower % 4 == 3 ? 0 : variant);
        add_blade(stems, {root, reach, gfx::around(static_cast<float>(flower)) * 0.05f, gfx::rgb(0x48903c),
                          gfx::rgb(0x70b448)});
        add_bloom(heads, root + reach, 0.13f, petals, blade_sway * reach.y);
        if (flower % 2 == 0) {
            add_blade(specks, {root + vec3(0, 0.2f, 0.12f), {0, 0.15f, -0.3f}, {0.17f, 0}, petals, petals});
        }
    }
    builder.only(Detail::fine)
        .add(two_faced(std::move(stems)))
        .add(std::make_shared<const gfx::MeshData>(std::move(heads)));
    builder.only(Detail::middling).add(std::make_shared<const gfx::MeshData>(std::move(specks)));
    builder.model.hugs_ground = true;
}

}  // namespace art
