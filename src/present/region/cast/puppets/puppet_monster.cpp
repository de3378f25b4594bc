#include "present/region/cast/puppets/puppet_monster.hpp"

#include <array>

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "present/region/cast/signs.hpp"

namespace present {
namespace {

constexpr float puppet_fallen_at = 0.5f;  // The share of a death at which the fall is over.

enum class PuppetAttack : std::uint8_t { blow, hurl, rush, stomp };

PuppetAttack puppet_attack(const region::AttackDef& attack) {
    using enum PuppetAttack;
    // In the order of region::AttackKind.
    constexpr std::array styles{blow, hurl, rush, rush, stomp, hurl, rush, stomp};
    return attack.arc > gfx::pi / 2 ? stomp : styles.at(static_cast<std::size_t>(attack.kind));
}

}  // namespace

void PuppetMonster::update(const region::Monster& monster, float seconds) {
    if (monster.act == Act::recovering && monster_.act == Act::striking) {
        puppet_.jolt(2.5f);
    }
    act_age_ = monster.act == monster_.act ? act_age_ + seconds : 0;
    monster_ = monster;
    since_hurt_ += seconds;
    since_alert_ += seconds;

    // A flinch is added to whatever it is doing, so a blow that fails to break a wind-up does not hide it.
    constexpr float peak_at = 0.06f;
    const float flinch = since_hurt_ / peak_at * std::exp(1 - since_hurt_ / peak_at);
    PuppetPose shown = pose();
    shown.pitch += flinch * std::min(0.6f / puppet_.height(), 0.5f);
    shown.eyes *= 1 - flinch;
    puppet_.update(monster.body, shown, monster.act == Act::striking ? 0.02f : 0.05f, seconds);
}

void PuppetMonster::hurt() {
    // Nothing may flash more than three times a second.
    if (since_hurt_ > 1.0f / 3) {
        since_hurt_ = 0;
        puppet_.jolt(std::min(5 / puppet_.height(), 4.0f));
    }
}

void PuppetMonster::alert() {
    since_alert_ = 0;
    puppet_.jolt(-4);
}

PuppetPose PuppetMonster::pose() const {
    const float clock = puppet_.clock();
    const gfx::vec2 loll = gfx::around(gfx::turn * 1.3f * act_age_);
    switch (monster_.act) {
        case Act::idle:
        case Act::returning: return {.twist = 0.3f * anim::snap(clock, 0.13f)};
        case Act::chasing: return {.pitch = -0.08f, .wind_up = 0.15f + 0.15f * anim::sine(clock, 1.5f)};
        case Act::winding_up: return wind_up_pose();
        case Act::striking: return strike_pose();
        case Act::recovering: {
            // It slumps and pants, which is the opening, and is up again just before that ends.
            const float spent = 1 - core::ramp(monster_.act_share, 0.75f, 0.95f);
            return {.pitch = -0.24f * spent,
                    .stretch = (-0.14f + 0.04f * anim::sine(act_age_, 2.4f)) * spent,
                    .strike = 0.45f * spent,
                    .eyes = 1 - 0.55f * spent};
        }
        case Act::staggered:
            if (monster_.roaring) {
                return {.pitch = 0.3f, .roll = 0.04f * anim::sine(act_age_, 8), .stretch = 0.2f, .wind_up = 1};
            }
            return {.pitch = 0.15f + 0.16f * loll.x, .roll = 0.22f * loll.y, .stretch = -0.08f, .eyes = 0.3f};
        case Act::dying: break;
    }
    const float fall = core::ramp(monster_.act_share, 0.0f, 0.85f * puppet_fallen_at);
    return {.pitch = 1.35f * core::smoothstep(fall),
            .roll = 0.3f * fall,
            .lift = 0.3f * std::sin(gfx::pi * fall) + 0.15f * fall,
            .thrust = 0.35f * fall,
            .wind_up = 1,
            .eyes = 0};
}

/// Each attack has an outline of its own: reared for a blow, twisted for a throw, low for a rush, aloft for a stomp.
PuppetPose PuppetMonster::wind_up_pose() const {
    const float share = monster_.act_share;
    const float drawn = 1 - (1 - share) * (1 - share) * (1 - share);
    const float shiver = 0.045f * share * anim::sine(act_age_, 9);
    if (puppet_attack(monster_.attack) == PuppetAttack::rush) {
        return {.pitch = -0.3f * drawn,
                .roll = 2 * shiver,
                .stretch = -0.26f * drawn,
                .thrust = -0.14f * drawn,
                .wind_up = drawn,
                .eyes = 0.6f};
    }
    if (puppet_attack(monster_.attack) == PuppetAttack::hurl) {
        return {.pitch = 0.3f * drawn,
                .roll = shiver,
                .twist = -0.6f * drawn,
                .stretch = -0.16f * drawn,
                .wind_up = drawn,
                .eyes = 1.2f};
    }
    if (puppet_attack(monster_.attack) == PuppetAttack::stomp) {
        return {.roll = shiver, .stretch = 0.14f * drawn, .lift = 0.28f * drawn, .wind_up = drawn, .eyes = 1.2f};
    }
    return {.pitch = 0.42f * drawn, .roll = shiver, .stretch = 0.2f * drawn, .wind_up = drawn, .eyes = 1.2f};
}

PuppetPose PuppetMonster::strike_pose() const {
    if (puppet_attack(monster_.attack) == PuppetAttack::rush) {
        return {.pitch = -0.35f, .stretch = 0.12f, .strike = 1, .eyes = 0.6f};
    }
    if (puppet_attack(monster_.attack) == PuppetAttack::hurl) {
        return {.pitch = -0.35f, .twist = 0.3f, .stretch = 0.18f, .strike = 1};
    }
    if (puppet_attack(monster_.attack) == PuppetAttack::stomp) {
        return {.stretch = -0.32f, .strike = 1, .eyes = 0.4f};
    }
    return {.pitch = -0.55f, .stretch = -0.08f, .thrust = std::min(0.3f / puppet_.height(), 0.3f), .strike = 1};
}

float PuppetMonster::substance() const {
    return monster_.act == Act::dying ? 1 - core::smoothstep(core::ramp(monster_.act_share, puppet_fallen_at, 0.85f))
                                      : 1;
}

void PuppetMonster::draw(gfx::DrawList& list, float opacity, bool flashes) const {
    constexpr float flash_seconds = 0.22f;
    constexpr float signs_range = 30;
    const float left = substance();
    // The larger it is, the more of the picture would flash.
    const float brightest = flashes ? std::min(1.3f / puppet_.height(), 0.9f) : 0;
    const float white = std::max(brightest * (1 - core::smoothstep(since_hurt_ / flash_seconds)), 1 - left);
    gfx::Material material{.tint = {1, 1, 1, opacity}, .flash = {1, 1, 1, white}, .clarity = 1.5f};
    if (white == 0 && monster_.act == Act::winding_up) {
        material.flash = gfx::faded(art::ember, 0.35f * monster_.act_share * monster_.act_share);
    }
    if (left > 0) {
        const float spread = std::sqrt(left) * (1.6f - 0.6f * left);
        puppet_.draw(list, material, {spread, left, spread});
    }
    if (glm::distance(list.camera.position, puppet_.foot()) < signs_range + 5 * puppet_.height()) {
        draw_signs(list);
    }
}

void PuppetMonster::draw_signs(gfx::DrawList& list) const {
    const float height = puppet_.height();
    const auto above = [&](float metres) { return puppet_.foot() + gfx::vec3(0, puppet_.rise() + metres, 0); };
    if (monster_.act == Act::dying) {
        draw_dissolve(list, above(0.35f * height), 0.2f + 0.45f * height,
                      core::ramp(monster_.act_share, puppet_fallen_at, 1.0f));
        return;
    }
    draw_glitches(list, above(0.55f * height), 0.5f * height, puppet_.clock(),
                  static_cast<int>(2 * height) * (monster_.enraged ? 3 : 1));
    if (monster_.act == Act::winding_up) {
        list.glow(above(0.8f * height), gfx::vec2((0.25f + 0.2f * height) * monster_.act_share),
                  gfx::faded(art::ember, 0.8f));
    } else {
        draw_alert(list, above(height + 0.55f), since_alert_);
    }
}

}  // namespace present
