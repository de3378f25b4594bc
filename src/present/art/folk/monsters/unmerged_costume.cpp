// The Unmerged: two golems that were both accepted. Ours, on its right, is round mossy sandstone with a tree growing
// on it. Theirs is square dark steel with crystals, and sits a little higher. The conflict burns in the seam.
#include "present/art/folk/monsters/monster_parts.hpp"

namespace art {
namespace {

constexpr Paint golem_stone{gfx::rgb(0xe4b47e), 0.4f};
constexpr Paint golem_shade{gfx::rgb(0xb07c58), 0.38f};
constexpr Paint golem_moss{gfx::rgb(0x6cb848), 0.26f};
constexpr Paint golem_steel{gfx::rgb(0x4c58a8), 0.32f};
constexpr Paint golem_plate{gfx::rgb(0x8c9ce0), 0.32f};
constexpr Paint golem_core = glowing(gfx::rgb(0xfff4e0));

gfx::Shape golem_boulder(vec3 radii, int sides = 7) {
    return gfx::faceted(low_ellipsoid(radii, sides, 3));
}

/// Half a boulder, whose flat face is on x = 0 and glows.
void add_cleft_boulder(CostumeBuilder& builder, vec3 centre, vec3 radii) {
    const Transform place = at(centre).rolled(-gfx::pi / 2).scaled({radii.y, radii.x, radii.z});
    builder.add(gfx::faceted(low_lathe({{0.92, 0}, {1, 0.35}, {0.76, 0.78}, {0, 1}}, 8)), golem_stone, place);
    builder.add(low_lathe({{0, -0.01}, {0.92, 0}}, 8), glitch_ours, place);
}

/// `way` is -1 for <<< and 1 for >>>.
void add_conflict_markers(CostumeBuilder& builder, const Transform& place, float way, Paint paint) {
    for (const float along : {-0.2f, 0.0f, 0.2f}) {
        const std::vector<vec2> chevron{
            {along - 0.06f * way, 0.16}, {along + 0.06f * way, 0}, {along - 0.06f * way, -0.16}};
        builder.add(pen_line(chevron, 0.075f), paint, place);
    }
}

void add_our_trunk(CostumeBuilder& builder) {
    builder.on("HalfR");
    add_cleft_boulder(builder, {0.08, 2.28, 0}, {1.05, 0.78, 0.68});
    for (const float front : {-1.0f, 1.0f}) {
        const Transform tablet = at({0.52, 2.3, 0.6f * front}).yawed(front > 0 ? 0.15f : gfx::pi - 0.15f);
        builder.add(gfx::box({0.74, 0.52, 0.14}), {gfx::rgb(0x58284c), 0.4f}, tablet);
        add_conflict_markers(builder, tablet.moved({0, 0, 0.075}), -1, glitch_ours);
    }
    const vec3 root{0.85, 2.85, 0.25};
    builder.add(gfx::tube({{root, 0.09f}, {root + vec3(0.1, 0.4, 0.05), 0.06f}, {root + vec3(0.05, 0.7, 0), 0.05f}}, 4),
                {gfx::rgb(0x6a4630), 0.25f});
    constexpr Paint blossom{gfx::rgb(0xff8fd0), 0.5f};
    builder.add(golem_boulder({0.38, 0.28, 0.36}, 6), blossom, at(root + vec3(0.05, 0.82, 0)));
    builder.add(golem_boulder({0.24, 0.19, 0.24}, 5), blossom, at(root + vec3(0.38, 0.62, 0.08)));

    builder.on("FaceR");
    add_cleft_boulder(builder, {0.04, 3.12, -0.42}, {0.45, 0.38, 0.4});
    builder.add(golem_boulder({0.26, 0.1, 0.3}, 5), golem_moss, at({0.24, 3.44, -0.42}).rolled(-0.3f));
    const Transform eye = at({0.24, 3.14, -0.82}).yawed(gfx::pi - 0.15f);
    builder.add(dot(vec2(0.15f), 8), glitch_ours, eye).add(dot(vec2(0.07f)), golem_core, eye.moved({0, 0, 0.01}));
    builder.add(gfx::box({0.4, 0.11, 0.2}), golem_shade, at({0.25, 3.31, -0.78}).rolled(0.3f));
}

void add_our_limbs(CostumeBuilder& builder) {
    const Limb arm{"UpperArmR", "ForearmR", "HandR"};
    builder.on(arm[0]).add(golem_boulder({0.5, 0.46, 0.5}), golem_stone, at(builder.rest(arm, 0)));
    builder.add(golem_boulder({0.44, 0.2, 0.44}), golem_moss, at(builder.rest(arm, -0.42f)).rolled(-0.25f));
    builder.add(golem_boulder({0.28, 0.4, 0.28}, 5), golem_shade, at(builder.rest(arm, 0.7f)));
    builder.on(arm[1]).add(low_ellipsoid(vec3(0.24f), 5, 2), glitch_ours, at(builder.rest(arm, 1.05f)));
    builder.add(golem_boulder({0.4, 0.44, 0.4}), golem_stone, at(builder.rest(arm, 1.6f)));
    builder.on(arm[2]).add(golem_boulder({0.5, 0.46, 0.54}), golem_stone, at(builder.rest(arm, 2.45f)));
    for (const float along : {-0.28f, 0.0f, 0.28f}) {
        builder.add(gfx::faceted(low_ellipsoid(vec3(0.2f), 5, 2)), golem_shade,
                    at(builder.rest(arm, 2.9f) + vec3(0.05, 0, along)));
    }
    const Limb leg{"ThighR", "ShinR", "FootR"};
    builder.on(leg[0]).add(golem_boulder({0.36, 0.44, 0.38}), golem_shade, at(builder.rest(leg, 0.35f)));
    builder.on(leg[1]).add(golem_boulder({0.36, 0.42, 0.38}), golem_stone, at(builder.rest(leg, 1.45f)));
    add_sole(builder, flanks[1], "Foot", {0.38, 0.36}, golem_shade);
}

void add_golem_crystal(CostumeBuilder& builder, vec3 root, vec3 way) {
    const float length = glm::length(way);
    const gfx::Shape crystal = gfx::faceted(low_lathe({{0.13, 0}, {0.2, 0.6}, {0, 1}}, 4));
    builder.add(crystal, glowing(cyan, 0.7f), at(root).aimed(way).scaled(length));
}

void add_their_trunk(CostumeBuilder& builder) {
    builder.on("HalfL").add(gfx::box({0.9, 1, 1.15}, 0.1f), golem_steel, at({-0.53, 2.55, 0}));
    builder.add(gfx::box({0.62, 0.5, 0.85}, 0.08f), golem_plate, at({-0.39, 1.85, 0}));
    builder.add(gfx::plate(gfx::rectangle({0.95, 0.8})), glitch_theirs, at({-0.075, 2.55, 0}).yawed(gfx::pi / 2));
    for (const float front : {-1.0f, 1.0f}) {
        add_conflict_markers(builder, at({-0.53, 2.52, 0.58f * front}).yawed(front > 0 ? 0 : gfx::pi), 1,
                             glitch_theirs);
    }
    add_golem_crystal(builder, {-0.7, 3, 0.25}, {-0.2, 0.9, 0.2});
    add_golem_crystal(builder, {-0.35, 2.95, 0.4}, {0, 0.45, 0.4});

    builder.on("FaceL").add(gfx::box({0.42, 0.62, 0.7}, 0.06f), golem_plate, at({-0.25, 3.28, -0.42}));
    const Transform visor = at({-0.24, 3.3, -0.775}).yawed(gfx::pi);
    builder.add(gfx::plate(gfx::rectangle({0.32, 0.24})), monster_dark, visor);
    builder.add(pen_line({{-0.09, -0.03}, {0.1, 0.04}}, 0.09f), glitch_theirs, visor.moved({0, 0, 0.01}));
    for (const float along : {-0.09f, 0.0f, 0.09f}) {
        builder.add(pen_line({{along, -0.17}, {along, -0.23}}, 0.045f), monster_dark, visor);
    }
    add_golem_crystal(builder, {-0.36, 3.5, -0.45}, {-0.25, 0.42, -0.05});
}

void add_their_limbs(CostumeBuilder& builder) {
    const Limb arm{"UpperArmL", "ForearmL", "HandL"};
    builder.on(arm[0]).add(gfx::box({0.72, 0.66, 0.85}, 0.1f), golem_plate, at(builder.rest(arm, -0.2f)).rolled(0.2f));
    add_golem_crystal(builder, builder.rest(arm, -0.45f), {-0.5, 0.5, 0});
    builder.add(gfx::box({0.32, 0.7, 0.32}), monster_dark, at(builder.rest(arm, 0.6f)));
    builder.on(arm[1]).add(gfx::box({0.54, 0.75, 0.58}, 0.07f), golem_steel, at(builder.rest(arm, 1.5f)));
    builder.add(gfx::box({0.58, 0.08, 0.62}), glitch_theirs, at(builder.rest(arm, 1.7f)));
    builder.on(arm[2]).add(gfx::box({0.66, 0.5, 0.72}, 0.08f), golem_plate, at(builder.rest(arm, 2.35f)));
    for (const float along : {-0.23f, 0.0f, 0.23f}) {
        add_golem_crystal(builder, builder.rest(arm, 2.6f) + vec3(0, 0, along), {0.05, -0.48, 0.4f * along});
    }
    const Limb leg{"ThighL", "ShinL", "FootL"};
    builder.on(leg[0]).add(gfx::box({0.44, 0.7, 0.46}), monster_dark, at(builder.rest(leg, 0.45f)).pitched(0.35f));
    builder.on(leg[1]).add(gfx::box({0.58, 0.66, 0.58}, 0.07f), golem_steel,
                           at(builder.rest(leg, 1.35f)).pitched(-0.3f));
    builder.on(leg[2]).add(gfx::box({0.68, 0.32, 0.9}, 0.07f), golem_plate, at({builder.rest(leg[2]).x, 0.16, -0.1}));
}

}  // namespace

Costume unmerged_costume(const anim::Skeleton& skeleton) {
    CostumeBuilder builder(skeleton);
    builder.on("Hips").add(golem_boulder({0.6, 0.32, 0.42}), monster_dark, at({0, 1.42, 0}));
    // The ======= between the two sides is its spine.
    constexpr int bars = 7;
    for (int bar = 0; bar < bars; ++bar) {
        const float height = 1.7f + 0.19f * static_cast<float>(bar);
        builder.on(bar < 2 ? "Spine" : "Chest")
            .add(gfx::box({0.2, 0.09, bar % (bars - 1) == 0 ? 0.8 : 1.15}), golem_core, at({0, height, 0}));
    }
    builder.on("Head").add(low_ellipsoid({0.1, 0.26, 0.3}, 4, 2), golem_core, at({0, 3.18, -0.42}));
    add_our_trunk(builder);
    add_our_limbs(builder);
    add_their_trunk(builder);
    add_their_limbs(builder);
    // The head is modelled to the trunk's scale, and then swollen so that its two faces read across an arena.
    gfx::MeshData skin = *builder.build();
    const vec3 throat{0, 2.75, -0.1};
    for (std::size_t index = 0; index < skin.vertices.size(); ++index) {
        const std::string& bone = skeleton[skin.skin[index].bones.x].name;
        if (bone == "Head" || bone.starts_with("Face")) {
            skin.vertices[index].position = throat + 1.3f * (skin.vertices[index].position - throat);
        }
    }
    return {.skin = std::make_shared<const gfx::MeshData>(std::move(skin)), .head = builder.number_of("Head")};
}

}  // namespace art
