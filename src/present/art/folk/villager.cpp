#include "present/art/folk/villager.hpp"

#include "present/art/folk/sitter.hpp"

namespace art {
namespace {

using region::Garment;

constexpr Paint shoe_leather{gfx::rgb(0x5c3a26), 0.18f};
constexpr Paint button_brass{gfx::rgb(0xf5c451), 0.55f};

/// Around the trunk, from 0 at the hips to 1 at the shoulders, and `ease` metres clear of it.
gfx::Section trunk_slice(const Sitter& sitter, float level, float ease = 0) {
    const Proportions& body = sitter.body;
    const float waist = sitter.looks.garment == Garment::dress ? 0.14f : 0.165f;
    const vec2 middle = vec2(waist, 0.83f * waist + 0.05f * (sitter.looks.girth - 1)) * body.belly;
    const float upward = glm::smoothstep(0.3f, 1.0f, level);
    const vec2 radii = glm::mix(middle, vec2(0.185, 0.115) * body.chest, upward);
    const float paunch = 0.06f * std::max(sitter.looks.girth - 1, 0.0f) * (1 - upward);
    return {{0, glm::mix(body.hip, sitter.tailor.rest("UpperArmL").y, level), -paunch}, radii + ease};
}

/// Around the legs, from 0 at the waist to 1 at the hem.
gfx::Section skirt_slice(const Sitter& sitter, float share, float ease = 0) {
    // How far down the leg the hem is, and how much it flares, for each garment.
    constexpr std::array<vec2, 4> cuts{{{0.2, 0.05}, {0.14, 0.025}, {0.68, 0.2}, {0.52, 0.1}}};
    const vec2 cut = cuts[static_cast<std::size_t>(sitter.looks.garment)];
    gfx::Section slice = trunk_slice(sitter, 0.25f, ease);
    slice.centre.y = glm::mix(slice.centre.y, sitter.body.hip * (1 - cut.x), share);
    slice.radii += cut.y * sitter.body.hip / 0.8f * std::pow(share, 0.7f) * vec2(0.85, 1.1);
    return slice;
}

MeshBuilder& on_trunk(Sitter& sitter) {
    return sitter.tailor.along({"Hips", "Spine", "Chest"}, 0.08f);
}

MeshBuilder& on_skirt(Sitter& sitter) {
    return sitter.tailor.over_thighs(0.13f * sitter.body.hip);
}

gfx::Shape around_body(const Sitter& sitter, const std::vector<gfx::Section>& slices) {
    return gfx::loft(slices, sitter.sides(10, 6), 0.1f);
}

/// The part of a shape that is within `angle` of straight ahead.
gfx::Shape front_of(const gfx::Shape& shape, float angle) {
    return trimmed(shape, [angle](vec3 middle) { return std::abs(std::atan2(middle.x, -middle.z)) < angle; });
}

void add_villager_trunk(Sitter& sitter) {
    const auto slice = [&](float level) { return trunk_slice(sitter, level); };
    const gfx::Section tucked = trunk_slice(sitter, 0.1f, -0.02f);
    const gfx::Section nape{{0, sitter.body.neck, 0}, {0, 0}};
    const std::vector trunk = sitter.fine
                                  ? std::vector{tucked, slice(0.27f), slice(0.5f), slice(0.78f), slice(1.04f), nape}
                                  : std::vector{tucked, slice(0.3f), slice(1.04f), nape};
    on_trunk(sitter).add(around_body(sitter, trunk), sitter.cloth());

    const auto skirt = [&](float share) { return skirt_slice(sitter, share); };
    if (!sitter.fine) {
        on_skirt(sitter).add(around_body(sitter, {skirt(0), skirt(1)}), sitter.cloth());
        return;
    }
    const bool hemmed = sitter.looks.garment != Garment::apron;
    on_skirt(sitter).add(around_body(sitter, {skirt(0), skirt(0.4f), skirt(0.86f)}), sitter.cloth());
    sitter.tailor.add(around_body(sitter, {skirt(0.86f), skirt(1)}), hemmed ? sitter.trim() : sitter.cloth());
}

void add_waistband(Sitter& sitter, Paint paint) {
    constexpr float ease = 0.012f;
    on_trunk(sitter).add(around_body(sitter, {trunk_slice(sitter, 0.21f, ease), trunk_slice(sitter, 0.34f, ease)}),
                         paint);
}

/// A frame on the front of the trunk, facing out.
Transform on_breast(const Sitter& sitter, float level) {
    const gfx::Section slice = trunk_slice(sitter, level, 0.02f);
    return at(slice.centre - vec3(0, 0, slice.radii.y)).yawed(gfx::pi);
}

void add_villager_apron(Sitter& sitter) {
    constexpr float ease = 0.014f;
    const auto slice = [&](float level) { return trunk_slice(sitter, level, ease); };
    gfx::Section hem = skirt_slice(sitter, 1, 3 * ease);
    hem.centre.y = 0.5f * sitter.body.hip;
    const std::vector lap{skirt_slice(sitter, 0, ease), skirt_slice(sitter, 0.9f, 2 * ease), hem};
    on_skirt(sitter).add(front_of(around_body(sitter, lap), 1.5f), sitter.trim());
    const std::vector bib{slice(0.25f), slice(0.5f), slice(0.85f)};
    on_trunk(sitter).add(front_of(around_body(sitter, bib), sitter.fine ? 1.1f : 1.6f), sitter.trim());
    if (sitter.fine) {
        add_waistband(sitter, sitter.trim(0.85f));
        sitter.tailor.add(gfx::plate(gfx::rectangle({0.11, 0.08})), sitter.trim(0.7f), on_breast(sitter, 0.58f));
    }
}

void add_trimmings(Sitter& sitter) {
    const Garment garment = sitter.looks.garment;
    const float width = sitter.body.chest;
    const Transform collar = at({0, sitter.tailor.rest("UpperArmL").y, 0}).scaled({width, width, 0.85f * width});
    if (garment == Garment::coat) {
        sitter.tailor.on("Chest").add(spun({{0.15, 0.02}, {0.14, 0.075}, {0, 0.11}}, 8), sitter.trim(), collar);
        add_waistband(sitter, sitter.cloth(0.55f));
        for (const float level : {0.45f, 0.63f, 0.81f}) {
            on_trunk(sitter).add_pair(dot(vec2(0.02f)), button_brass,
                                      on_breast(sitter, level).moved({0.045, 0, -0.01}));
        }
        return;
    }
    sitter.tailor.on("Chest").add(spun({{0.155, 0.025}, {0.05, 0.125}}, 8), sitter.trim(), collar);
    if (garment == Garment::tunic) {
        add_waistband(sitter, shoe_leather);
        sitter.tailor.add(washer(0.018f, 0.042f, 4), button_brass, on_breast(sitter, 0.275f).rolled(gfx::pi / 4));
    } else if (garment == Garment::dress) {
        add_waistband(sitter, sitter.trim());
        const gfx::Section waist = trunk_slice(sitter, 0.28f, 0.02f);
        const Transform bow = at(waist.centre + vec3(0.11, 0.02, waist.radii.y)).rolled(1.75f);
        sitter.tailor.add_pair(thorn({0.075, 0.025}, 0.13f), sitter.trim(), bow);
    }
}

gfx::Shape limb_sleeve(const Sitter& sitter, const Limb& limb, std::vector<Girth> girths) {
    for (Girth& girth : girths) {
        girth.width *= sitter.body.limb;
        girth.depth *= sitter.body.limb;
    }
    return sitter.tailor.sleeve(limb, girths, sitter.sides(6, 3));
}

void add_villager_arm(Sitter& sitter, Flank flank) {
    const Limb arm{flank("UpperArm"), flank("Forearm"), flank("Hand")};
    const auto add = [&](const std::vector<Girth>& girths, Paint paint) {
        sitter.tailor.along(arm, 0.05f).add(limb_sleeve(sitter, arm, girths), paint);
    };
    const Girth shoulder{-0.25, 0, 0, {-0.04f * flank.sign, 0, 0}};
    if (!sitter.fine) {
        add({shoulder, {0.05, 0.085}, {1.4, 0.07}}, sitter.cloth());
        add({{1.4, 0.06}, {2.2, 0.07}, {2.6, 0}}, sitter.skin());
        return;
    }
    if (sitter.looks.garment == Garment::coat) {
        add({shoulder, {0, 0.072}, {1, 0.06}, {1.65, 0.058}}, sitter.cloth());
        add({{1.62, 0.066}, {1.95, 0.074}, {1.96, 0}}, sitter.trim());
    } else {
        const bool puffed = sitter.looks.garment == Garment::dress;
        add({shoulder, {0, puffed ? 0.085 : 0.07}, {0.45, puffed ? 0.085 : 0.066}, {puffed ? 0.65 : 1.05, 0.058}},
            sitter.cloth());
        add({{0.55, 0.046}, {1.15, 0.048}, {2.05, 0.036}}, sitter.skin());
    }
    const Transform fist = at(sitter.tailor.rest(arm, 2.18f)).scaled(sitter.body.limb);
    sitter.tailor.on(flank("Hand")).add(bead({0.05, 0.075, 0.062}, 5, 2), sitter.skin(), fist);
    sitter.tailor.add(thorn(vec2(0.028f), 0.08f, 3), sitter.skin(), fist.moved({0, 0.01, -0.025}).pitched(-2));
}

void add_villager_leg(Sitter& sitter, Flank flank) {
    const Limb leg{flank("Thigh"), flank("Shin"), flank("Foot")};
    const bool stockings = sitter.looks.garment == Garment::dress;
    const Paint breeches{glm::mix(sitter.cloth(0.45f).color, gfx::rgb(0x4a4250), 0.55f), 0.2f};
    std::vector<Girth> girths{{0.1, 0.088}, {1, 0.072}, {2, 0.058}};
    if (stockings) {
        girths = {{1.05, 0.058}, {2, 0.042}};
    }
    sitter.tailor.along(leg, 0.06f).add(limb_sleeve(sitter, leg, girths), stockings ? sitter.trim() : breeches);
    const vec2 shoe{0.07f * sitter.body.limb, 0.15f * sitter.body.hip};
    add_sole(sitter.tailor, flank, "Foot", shoe, shoe_leather, sitter.sides(6, 3));
}

}  // namespace

Costume villager_costume(const region::Looks& looks, Fineness fineness) {
    const anim::Skeleton skeleton = villager_rig(looks).skeleton;
    Sitter sitter{Tailor(skeleton), looks, Proportions(looks), fineness == Fineness::near};
    add_villager_trunk(sitter);
    if (looks.garment == Garment::apron) {
        add_villager_apron(sitter);
    }
    if (sitter.fine) {
        add_trimmings(sitter);
    }
    for (const Flank flank : flanks) {
        add_villager_arm(sitter, flank);
        add_villager_leg(sitter, flank);
    }
    add_villager_head(sitter);
    add_villager_hat(sitter);
    const gfx::Section blades = trunk_slice(sitter, 0.7f);
    add_villager_load(sitter, at(blades.centre + vec3(0, 0, blades.radii.y)).scaled(looks.height / 1.7f));
    return sitter.tailor.finish(sitter.fine ? villager_eyes(sitter) : nullptr, sitter.body.head_centre());
}

}  // namespace art
