#include "present/art/folk/villager.hpp"

#include "present/art/folk/villager_draft.hpp"

namespace art {
namespace {

using region::Garment;

constexpr Paint shoe_leather{gfx::rgb(0x5c3a26), 0.18f};
constexpr Paint button_brass{gfx::rgb(0xf5c451), 0.55f};

/// Around the trunk, from 0 at the hips to 1 at the shoulders, and `ease` metres clear of it.
gfx::Section trunk_slice(const VillagerDraft& draft, float level, float ease = 0) {
    const Proportions& body = draft.body;
    const float waist = draft.looks.garment == Garment::dress ? 0.14f : 0.165f;
    const vec2 middle = vec2(waist, 0.83f * waist + 0.05f * (draft.looks.girth - 1)) * body.belly;
    const float upward = glm::smoothstep(0.3f, 1.0f, level);
    const vec2 radii = glm::mix(middle, vec2(0.185, 0.115) * body.chest, upward);
    const float padding = draft.looks.garment == Garment::parka ? 0.035f * body.chest : 0;
    const float paunch = 0.06f * std::max(draft.looks.girth - 1, 0.0f) * (1 - upward);
    return {{0, glm::mix(body.hip, draft.builder.rest("UpperArmL").y, level), -paunch}, radii + ease + padding};
}

/// Around the legs, from 0 at the waist to 1 at the hem.
gfx::Section skirt_slice(const VillagerDraft& draft, float share, float ease = 0) {
    // How far down the leg the hem is, and how much it flares, for each garment.
    constexpr std::array<vec2, 5> cuts{{{0.2, 0.05}, {0.14, 0.025}, {0.68, 0.2}, {0.52, 0.1}, {0.36, 0.05}}};
    const vec2 cut = cuts[static_cast<std::size_t>(draft.looks.garment)];
    gfx::Section slice = trunk_slice(draft, 0.25f, ease);
    slice.centre.y = glm::mix(slice.centre.y, draft.body.hip * (1 - cut.x), share);
    slice.radii += cut.y * draft.body.hip / 0.8f * std::pow(share, 0.7f) * vec2(0.85, 1.1);
    return slice;
}

MeshBuilder& on_trunk(VillagerDraft& draft) {
    return draft.builder.along({"Hips", "Spine", "Chest"}, 0.08f);
}

MeshBuilder& on_skirt(VillagerDraft& draft) {
    return draft.builder.over_thighs(0.13f * draft.body.hip);
}

gfx::Shape around_body(const VillagerDraft& draft, const std::vector<gfx::Section>& slices) {
    return gfx::loft(slices, draft.sides(10, 6), 0.1f);
}

/// The part of a shape that is within `angle` of straight ahead.
gfx::Shape front_of(const gfx::Shape& shape, float angle) {
    return trimmed(shape, [angle](vec3 middle) { return std::abs(std::atan2(middle.x, -middle.z)) < angle; });
}

void add_villager_trunk(VillagerDraft& draft) {
    const auto slice = [&](float level) { return trunk_slice(draft, level); };
    const gfx::Section tucked = trunk_slice(draft, 0.1f, -0.02f);
    const gfx::Section nape{{0, draft.body.neck, 0}, {0, 0}};
    const std::vector trunk = draft.fine
                                  ? std::vector{tucked, slice(0.27f), slice(0.5f), slice(0.78f), slice(1.04f), nape}
                                  : std::vector{tucked, slice(0.3f), slice(1.04f), nape};
    on_trunk(draft).add(around_body(draft, trunk), draft.cloth());

    const auto skirt = [&](float share) { return skirt_slice(draft, share); };
    if (!draft.fine) {
        on_skirt(draft).add(around_body(draft, {skirt(0), skirt(1)}), draft.cloth());
        return;
    }
    const bool hemmed = draft.looks.garment != Garment::apron;
    on_skirt(draft).add(around_body(draft, {skirt(0), skirt(0.4f), skirt(0.86f)}), draft.cloth());
    draft.builder.add(around_body(draft, {skirt(0.86f), skirt(1)}), hemmed ? draft.trim() : draft.cloth());
}

void add_waistband(VillagerDraft& draft, Paint paint) {
    constexpr float ease = 0.012f;
    on_trunk(draft).add(around_body(draft, {trunk_slice(draft, 0.21f, ease), trunk_slice(draft, 0.34f, ease)}), paint);
}

/// A frame on the front of the trunk, facing out.
Transform on_breast(const VillagerDraft& draft, float level) {
    const gfx::Section slice = trunk_slice(draft, level, 0.02f);
    return at(slice.centre - vec3(0, 0, slice.radii.y)).yawed(gfx::pi);
}

void add_villager_apron(VillagerDraft& draft) {
    constexpr float ease = 0.014f;
    const auto slice = [&](float level) { return trunk_slice(draft, level, ease); };
    gfx::Section hem = skirt_slice(draft, 1, 3 * ease);
    hem.centre.y = 0.5f * draft.body.hip;
    const std::vector lap{skirt_slice(draft, 0, ease), skirt_slice(draft, 0.9f, 2 * ease), hem};
    on_skirt(draft).add(front_of(around_body(draft, lap), 1.5f), draft.trim());
    const std::vector bib{slice(0.25f), slice(0.5f), slice(0.85f)};
    on_trunk(draft).add(front_of(around_body(draft, bib), draft.fine ? 1.1f : 1.6f), draft.trim());
    if (draft.fine) {
        add_waistband(draft, draft.trim(0.85f));
        draft.builder.add(gfx::plate(gfx::rectangle({0.11, 0.08})), draft.trim(0.7f), on_breast(draft, 0.58f));
    }
}

/// Fur at the neck and the hem, quilting, and toggles down the front.
void add_parka_trimmings(VillagerDraft& draft, const Transform& collar) {
    draft.builder.on("Chest").add(low_lathe({{0.14, -0.01}, {0.2, 0.05}, {0.16, 0.115}, {0, 0.12}}, 8), draft.trim(),
                                  collar);
    const std::vector hem{skirt_slice(draft, 0.72f), skirt_slice(draft, 0.9f, 0.04f), skirt_slice(draft, 1.12f, 0.01f)};
    on_skirt(draft).add(around_body(draft, hem), draft.trim());
    for (const float level : {0.3f, 0.54f, 0.78f}) {
        const std::vector seam{trunk_slice(draft, level - 0.02f, 0.008f), trunk_slice(draft, level + 0.02f, 0.008f)};
        on_trunk(draft).add(around_body(draft, seam), draft.cloth(0.68f));
        draft.builder.add(dot({0.042, 0.016}), button_brass, on_breast(draft, level + 0.11f));
    }
}

void add_trimmings(VillagerDraft& draft) {
    const Garment garment = draft.looks.garment;
    const float width = draft.body.chest;
    const Transform collar = at({0, draft.builder.rest("UpperArmL").y, 0}).scaled({width, width, 0.85f * width});
    if (garment == Garment::parka) {
        add_parka_trimmings(draft, collar);
        return;
    }
    if (garment == Garment::coat) {
        draft.builder.on("Chest").add(low_lathe({{0.15, 0.02}, {0.14, 0.075}, {0, 0.11}}, 8), draft.trim(), collar);
        add_waistband(draft, draft.cloth(0.55f));
        for (const float level : {0.45f, 0.63f, 0.81f}) {
            on_trunk(draft).add_pair(dot(vec2(0.02f)), button_brass, on_breast(draft, level).moved({0.045, 0, -0.01}));
        }
        return;
    }
    draft.builder.on("Chest").add(low_lathe({{0.155, 0.025}, {0.05, 0.125}}, 8), draft.trim(), collar);
    if (garment == Garment::tunic) {
        add_waistband(draft, shoe_leather);
        draft.builder.add(washer(0.018f, 0.042f, 4), button_brass, on_breast(draft, 0.275f).rolled(gfx::pi / 4));
    } else if (garment == Garment::dress) {
        add_waistband(draft, draft.trim());
        const gfx::Section waist = trunk_slice(draft, 0.28f, 0.02f);
        const Transform bow = at(waist.centre + vec3(0.11, 0.02, waist.radii.y)).rolled(1.75f);
        draft.builder.add_pair(low_cone({0.075, 0.025}, 0.13f), draft.trim(), bow);
    }
}

gfx::Shape limb_sleeve(const VillagerDraft& draft, const Limb& limb, std::vector<Girth> girths) {
    for (Girth& girth : girths) {
        girth.width *= draft.body.limb;
        girth.depth *= draft.body.limb;
    }
    return draft.builder.sleeve(limb, girths, draft.sides(6, 3));
}

void add_villager_arm(VillagerDraft& draft, Flank flank) {
    const Limb arm = flank.arm();
    const auto add = [&](const std::vector<Girth>& girths, Paint paint) {
        draft.builder.along(arm, 0.05f).add(limb_sleeve(draft, arm, girths), paint);
    };
    const Girth shoulder{-0.25, 0, 0, {-0.04f * flank.sign, 0, 0}};
    if (!draft.fine) {
        add({shoulder, {0.05, 0.085}, {1.4, 0.07}}, draft.cloth());
        add({{1.4, 0.06}, {2.2, 0.07}, {2.6, 0}}, draft.skin());
        return;
    }
    const bool mittens = draft.looks.garment == Garment::parka;
    if (mittens) {
        add({shoulder, {0, 0.092}, {1, 0.08}, {1.65, 0.07}}, draft.cloth());
        add({{1.55, 0.07}, {1.72, 0.1}, {1.92, 0.085}, {1.93, 0}}, draft.trim());
    } else if (draft.looks.garment == Garment::coat) {
        add({shoulder, {0, 0.072}, {1, 0.06}, {1.65, 0.058}}, draft.cloth());
        add({{1.62, 0.066}, {1.95, 0.074}, {1.96, 0}}, draft.trim());
    } else {
        const bool puffed = draft.looks.garment == Garment::dress;
        add({shoulder, {0, puffed ? 0.085 : 0.07}, {0.45, puffed ? 0.085 : 0.066}, {puffed ? 0.65 : 1.05, 0.058}},
            draft.cloth());
        add({{0.55, 0.046}, {1.15, 0.048}, {2.05, 0.036}}, draft.skin());
    }
    const Transform fist = at(draft.builder.rest(arm, 2.18f)).scaled(draft.body.limb * (mittens ? 1.25f : 1));
    const Paint hand = mittens ? draft.cloth(0.6f) : draft.skin();
    draft.builder.on(flank("Hand")).add(low_ellipsoid({0.05, 0.075, 0.062}, 5, 2), hand, fist);
    draft.builder.add(low_cone(vec2(0.028f), 0.08f, 3), hand, fist.moved({0, 0.01, -0.025}).pitched(-2));
}

void add_villager_leg(VillagerDraft& draft, Flank flank) {
    const Limb leg = flank.leg();
    const bool stockings = draft.looks.garment == Garment::dress;
    const Paint breeches{glm::mix(draft.cloth(0.45f).color, gfx::rgb(0x4a4250), 0.55f), 0.2f};
    std::vector<Girth> girths{{0.1, 0.088}, {1, 0.072}, {2, 0.058}};
    if (stockings) {
        girths = {{1.05, 0.058}, {2, 0.042}};
    }
    draft.builder.along(leg, 0.06f).add(limb_sleeve(draft, leg, girths), stockings ? draft.trim() : breeches);
    const vec2 shoe{0.07f * draft.body.limb, 0.15f * draft.body.hip};
    add_sole(draft.builder, flank, "Foot", shoe, shoe_leather, draft.sides(6, 3));
}

}  // namespace

Costume villager_costume(const region::Looks& looks, MeshDetail detail) {
    const anim::Skeleton skeleton = villager_rig(looks).skeleton;
    VillagerDraft draft{CostumeBuilder(skeleton), looks, Proportions(looks), detail == MeshDetail::near};
    add_villager_trunk(draft);
    if (looks.garment == Garment::apron) {
        add_villager_apron(draft);
    }
    if (draft.fine) {
        add_trimmings(draft);
    }
    for (const Flank flank : flanks) {
        add_villager_arm(draft, flank);
        add_villager_leg(draft, flank);
    }
    add_villager_head(draft);
    add_villager_hat(draft);
    const gfx::Section blades = trunk_slice(draft, 0.7f);
    add_villager_load(draft, at(blades.centre + vec3(0, 0, blades.radii.y)).scaled(looks.height / 1.7f));
    return draft.builder.finish(draft.fine ? villager_eyes(draft) : nullptr, draft.body.head_centre());
}

}  // namespace art
