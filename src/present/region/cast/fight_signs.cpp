#include "present/region/cast/fight_signs.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "engine/core/blend.hpp"
#include "present/art/palette.hpp"
#include "present/region/cast/signs.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// One for each thing that a player can do, so a wind-up's sign and the shield that it opens bear the same.
enum class SignGlyph : std::uint8_t { star, loop, chevrons, hook, cross, bars, drop };

/// In the order of region::Opener.
constexpr std::array opener_glyphs{SignGlyph::star,     SignGlyph::star,  SignGlyph::hook, SignGlyph::loop,
                                   SignGlyph::chevrons, SignGlyph::cross, SignGlyph::bars, SignGlyph::drop};

constexpr std::array<gfx::vec2, 8> sign_shield{
    {{0, 1}, {-0.85, 0.78}, {-0.85, 0}, {-0.55, -0.65}, {0, -1.05}, {0.55, -0.65}, {0.85, 0}, {0.85, 0.78}}};

/// Draws flat shapes in one colour, on a plane in which a sign is about 1 from its middle to its edge.
class SignPen {
public:
    SignPen(gfx::DrawList& list, const gfx::Transform& plane, gfx::Color color)
        : list_(&list), plane_(plane), color_(color) {}

    void fan(std::span<const gfx::vec2> outline, float size) const {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            list_->sprites.triangle({corner(gfx::vec2(0)), corner(outline[index] * size),
                                     corner(outline[(index + 1) % outline.size()] * size)});
        }
    }

    void stroke(gfx::vec2 from, gfx::vec2 to, float width) const {
        const gfx::vec2 along = glm::normalize(to - from) * (width / 2);
        const gfx::vec2 aside = region::right_hand(along);
        list_->sprites.quad({corner(from - along - aside), corner(from - along + aside), corner(to + along + aside),
                             corner(to + along - aside)});
    }

    /// `turns` runs from and to shares of a whole turn.
    void arc(gfx::vec2 radii, gfx::vec2 turns = {0, 1}) const {
        constexpr int sides = 20;
        for (int side = 0; side < sides; ++side) {
            const gfx::vec2 from = gfx::around(gfx::turn * core::mix(turns.x, turns.y, gfx::share(side, sides)));
            const gfx::vec2 to = gfx::around(gfx::turn * core::mix(turns.x, turns.y, gfx::share(side + 1, sides)));
            list_->sprites.quad(
                {corner(from * radii.x), corner(from * radii.y), corner(to * radii.y), corner(to * radii.x)});
        }
    }

    void arrowhead(gfx::vec2 base, gfx::vec2 to_tip) const {
        const gfx::vec2 aside = region::right_hand(to_tip) * 0.85f;
        list_->sprites.triangle({corner(base + aside), corner(base + to_tip), corner(base - aside)});
    }

    void glyph(SignGlyph glyph) const;

private:
    gfx::FlatVertex corner(gfx::vec2 place) const { return {plane_ * gfx::vec3(place, 0), gfx::covering(color_)}; }

    gfx::DrawList* list_;
    gfx::Transform plane_;
    gfx::Color color_;
};

void SignPen::glyph(SignGlyph glyph) const {
    constexpr float line = 0.26f;
    switch (glyph) {
        case SignGlyph::star: fill_sign_star(*list_, plane_, 8, {0.95, 0.3}, color_); break;
        case SignGlyph::loop:
            arc({0.42, 0.68}, {0.25, 1.05});
            arrowhead({0, 0.55}, {0.5, 0});
            break;
        case SignGlyph::chevrons:
            for (const float tip : {0.62f, 0.0f}) {
                stroke({-0.55, tip - 0.5f}, {0, tip}, line);
                stroke({0.55, tip - 0.5f}, {0, tip}, line);
            }
            break;
        case SignGlyph::hook:
            arc({0.27, 0.53}, {0.5, 1});
            stroke({-0.4, 0}, {-0.4, 0.45}, line);
            stroke({0.4, 0}, {0.4, 0.2}, line);
            arrowhead({0.4, 0.25}, {0, 0.48});
            break;
        case SignGlyph::cross:
            stroke({-0.48, -0.48}, {0.48, 0.48}, 1.2f * line);
            stroke({-0.48, 0.48}, {0.48, -0.48}, 1.2f * line);
            break;
        case SignGlyph::bars:
            for (const float place : {-1.0f, 0.0f, 1.0f}) {
                stroke({0.45f * place, -0.45}, {0.45f * place, 0.15f + 0.4f * place}, line);
            }
            break;
        case SignGlyph::drop:
            stroke({0, 0.6}, {0, 0}, line);
            arrowhead({0, -0.05}, {0, -0.65});
            break;
    }
}

/// Over its head, or before the chest of one whose head may be out of the picture. It keeps its size on the screen
/// over the distances at which fights are seen.
gfx::Transform sign_plane(const gfx::DrawList& list, const region::Monster& monster) {
    const float height = monster.record->height;
    const bool tall = height > 2.4f;
    const gfx::vec3 centre = monster.body.position + gfx::vec3(0, tall ? 1.9f : height + 0.85f, 0);
    const float distance = std::max(glm::distance(list.camera.position, centre), 0.01f);
    const float nearer = std::min(tall ? monster.record->radius + 0.9f : 0, distance / 2);
    const gfx::vec3 shown = centre + (list.camera.position - centre) * (nearer / distance);
    return list.facing_camera(shown).scaled(0.036f * std::min(distance - nearer, 18.0f));
}

/// A ring closes on it, to meet it as the strike begins. A missile's has none, since the time to meet that is when
/// it lands.
void draw_wind_up_sign(gfx::DrawList& list, const gfx::Transform& plane, const region::Monster& monster) {
    const region::AttackDef& attack = monster.attack;
    const bool missile = attack.kind == region::AttackKind::missile;
    SignGlyph glyph = missile ? SignGlyph::hook : SignGlyph::star;
    gfx::Color color = sign_yellow;
    if (attack.low) {
        glyph = SignGlyph::chevrons;
        color = art::cyan;
    } else if (attack.unblockable) {
        glyph = SignGlyph::cross;
        color = art::failing;
    } else if (monster.answer == region::Opener::roll) {
        glyph = SignGlyph::loop;
        color = art::paper;
    }
    const float presence = core::ramp(monster.act_share, 0.0f, 0.1f);
    const float ring = core::mix(2.3f, 1.1f, monster.act_share);
    const gfx::Transform grown = plane.scaled(presence);
    if (!missile) {
        SignPen(list, grown, gfx::faded(art::ink, 0.5f)).arc({ring - 0.06f, ring + 0.2f});
        SignPen(list, grown, color).arc({ring, ring + 0.14f});
    }
    SignPen(list, grown, art::ink).arc({0, 1.15});
    SignPen(list, grown, color).glyph(glyph);
}

/// With a pip beneath for each answer that it needs, which is hollow once that has been given.
void draw_shield_sign(gfx::DrawList& list, const gfx::Transform& plane, const region::Monster& monster) {
    const region::Armour& armour = monster.armour;
    SignPen(list, plane, art::ink).fan(sign_shield, 1.16f);
    SignPen(list, plane, armour_steel).fan(sign_shield, 1);
    if (monster.answer) {
        SignPen(list, plane.scaled(0.82f), art::ink).glyph(opener_glyphs[static_cast<std::size_t>(*monster.answer)]);
    }
    for (int pip = 0; armour.needs > 1 && pip < armour.needs; ++pip) {
        const gfx::Transform place = plane.moved({0.36f * static_cast<float>(2 * pip + 1 - armour.needs), -1.6, 0});
        fill_sign_star(list, place, 4, gfx::vec2(0.38f), art::ink);
        fill_sign_star(list, place, 4, gfx::vec2(0.27f), armour_steel);
        if (pip >= armour.needs - monster.cracks) {
            fill_sign_star(list, place, 4, gfx::vec2(0.21f), art::ink);
        }
    }
}

/// They stand in the air on the side that is covered, and fade as they wear.
void draw_armour_plates(gfx::DrawList& list, const region::Monster& monster, float clock) {
    const region::CreatureDef& record = *monster.record;
    const bool all_round = monster.armour.covers == region::ArmourSide::all;
    const int plates = all_round ? 6 : 3;
    const float size = 0.1f + 0.17f * record.radius;
    const float strength = 1 - 0.6f * gfx::share(monster.wear, monster.armour.wears_after);
    for (int plate = 0; plate < plates; ++plate) {
        const float yaw = all_round
                              ? 0.9f * clock + gfx::turn * gfx::share(plate, plates)
                              : monster.body.yaw + 0.6f * region::fight::armour_arc * static_cast<float>(plate - 1);
        const float height =
            std::min(0.45f * record.height, 1.1f) + 0.05f * std::sin(3 * clock + static_cast<float>(plate));
        const gfx::Transform plane = gfx::at(monster.body.position + gfx::vec3(0, height, 0))
                                         .yawed(yaw)
                                         .moved({0, 0, -record.radius - 0.45f})
                                         .scaled(size);
        SignPen(list, plane, gfx::faded(art::ink, 0.5f * strength)).fan(sign_shield, 1.2f);
        SignPen(list, plane, gfx::faded(armour_steel, 0.8f * strength)).fan(sign_shield, 1);
    }
}

}  // namespace

void draw_fight_signs(gfx::DrawList& list, const region::Monster& monster, float clock) {
    using enum region::Monster::Act;
    constexpr float farthest = 45;
    const bool fighting = monster.act != idle && monster.act != returning && monster.act != dying;
    if (!fighting || glm::distance(list.camera.position, monster.body.position) > farthest) {
        return;
    }
    const float height = monster.record->height;
    if (monster.guarded && monster.armour.elusive) {
        draw_glitches(list, monster.body.position + gfx::vec3(0, height / 2, 0), monster.record->radius + 0.25f, clock,
                      5);
    } else if (monster.guarded) {
        draw_armour_plates(list, monster, clock);
    }
    const gfx::Transform plane = sign_plane(list, monster);
    if (monster.act == winding_up) {
        draw_wind_up_sign(list, plane, monster);
    } else if (monster.guarded && monster.act != striking) {
        draw_shield_sign(list, plane.scaled(core::mix(0.55f, 0.85f, core::ramp(height, 0.5f, 2.5f))), monster);
    } else if (monster.open || (monster.act == staggered && !monster.roaring && monster.act_ticks > 12)) {
        draw_daze(list, monster.body.position + gfx::vec3(0, height + 0.1f, 0), 0.2f + 0.2f * height, clock);
    }
}

}  // namespace present
