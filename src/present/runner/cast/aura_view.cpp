#include "present/runner/cast/aura_view.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/common/looks.hpp"

namespace present {
namespace {

/// 1 for most of an effect, then pulsing or fading through its last second as a warning.
float aura_strength(const runner::EffectStatus& status, bool flashes) {
    constexpr float pulses_per_second = 3;
    if (status.total == 0 || status.remaining > core::ticks_per_second) {
        return 1;
    }
    const auto left = static_cast<float>(core::to_seconds(status.remaining));
    return flashes ? 0.5f - 0.5f * std::cos(gfx::turn * pulses_per_second * left) : left;
}

}  // namespace

AuraView::AuraView(const Playhead& playhead) : playhead_(&playhead) {
    using enum runner::PowerUp;
    for (const runner::PowerUp kind : {approve_shield, lgtm, nitro, super_jump, code_review}) {
        const art::Emblem emblem = emblem_of(power_up_look(playhead.run.rules().catalog, kind));
        auras_.push_back({kind, emblem.color, art::badge(emblem)});
    }
}

void AuraView::update(float seconds, gfx::vec3 offset) {
    constexpr float change_seconds = 0.25f;
    const runner::Run& run = playhead_->run;
    time_ += seconds;
    offset_ = offset;
    const bool low = run.player().rolling() || run.player().flying();
    half_height_ = core::damp(half_height_, low ? 0.5f : 1.0f, 0.0277f, seconds);
    for (Aura& aura : auras_) {
        const bool in_use = aura.kind == runner::PowerUp::super_jump && run.player().super_flight();
        aura.held = !run.caught() && (run.effect(aura.kind).active || in_use);
        aura.presence = core::approach(aura.presence, aura.held ? 1.0f : 0.0f, seconds / change_seconds);
    }
}

gfx::Color AuraView::light_of(const Aura& aura) const {
    return gfx::faded(aura.color,
                      aura.presence * aura_strength(playhead_->run.effect(aura.kind), !playhead_->comfort.no_flashes));
}

gfx::vec3 AuraView::middle() const {
    return playhead_->hero() + (offset_ + gfx::vec3(0, half_height_, 0));
}

void AuraView::draw(gfx::DrawList& list) const {
    using enum runner::PowerUp;
    for (const Aura& aura : auras_) {
        if (aura.presence == 0) {
            continue;
        }
        switch (aura.kind) {
            case approve_shield: draw_shield(list, aura); break;
            case nitro: draw_nitro(list, aura); break;
            case super_jump: draw_spring(list, aura); break;
            case code_review: draw_orbit(list, aura, 1, -0.3f); break;
            case lgtm:
                list.glow(middle() + gfx::vec3(0, 0, -0.6), {1.3, 1.6f * half_height_},
                          gfx::faded(light_of(aura), 0.7f));
                draw_orbit(list, aura, 3, 0.25f);
                break;
            case auto_fix: break;
        }
    }
}

/// It springs up round Hoppy, and bursts outward when it breaks.
void AuraView::draw_shield(gfx::DrawList& list, const Aura& aura) const {
    const float size = aura.held ? ui::ease_out_back(aura.presence) : 1.7f - 0.7f * aura.presence;
    const float wobble = 0.015f * std::sin(5 * time_);
    const gfx::vec3 radii{0.45f * half_height_ + 0.5f + wobble, 0.85f * half_height_ + 0.2f - wobble, 1};
    const gfx::Color light = light_of(aura);
    list.add(bubble_, list.facing_camera(middle()).scaled(size * radii),
             {.tint = glm::mix(light, gfx::Color(1, 1, 1, light.a), 0.3f), .shine = true});
}

void AuraView::draw_nitro(gfx::DrawList& list, const Aura& aura) const {
    const gfx::Color light = light_of(aura);
    const gfx::vec3 radii{0.85, half_height_ + 0.1f, 1.1};
    list.add(wave_, gfx::at(middle()).scaled(radii).rolled(2 * time_), {.tint = light, .shine = true});
    // They are skid marks, so they end where Hoppy leaves the floor.
    const Ground beneath = ground();
    const float grounded = 1 - core::ramp(playhead_->hero().y + offset_.y - beneath.at(0).height, 0.0f, 0.5f);
    draw_on_ground(list, beneath, 0, 0, [&] {
        for (const float side : {-0.2f, 0.2f}) {
            list.pool(playhead_->hero() + gfx::vec3(side, 0, 1.7), {0.13, 1.6},
                      gfx::shining(gfx::faded(light, grounded)));
        }
    });
}

/// A spring is wound about Hoppy's legs. In the jump it stays on the floor mark, and stretches and fades.
void AuraView::draw_spring(gfx::DrawList& list, const Aura& aura) const {
    constexpr float radius = 0.42f;
    constexpr float wound_height = 0.55f;
    const gfx::vec3 feet = playhead_->hero() + offset_;
    const float stretch = playhead_->run.player().super_flight() ? std::max(feet.y - ground().at(0).height, 0.0f) : 0;
    const float narrowed = radius / (1 + 0.25f * stretch);
    list.add(
        spring_,
        gfx::at(feet - gfx::vec3(0, stretch, 0)).scaled({narrowed, wound_height + stretch, narrowed}).yawed(-7 * time_),
        {.tint = gfx::faded(light_of(aura), 1 / (1 + 0.6f * stretch)), .shine = true, .two_sided = true});
}

void AuraView::draw_orbit(gfx::DrawList& list, const Aura& aura, int badges, float tilt) const {
    constexpr float radius = 0.8f;
    constexpr float badge_radius = 0.2f;
    const gfx::Color light = light_of(aura);
    const gfx::Transform orbit = gfx::at(middle()).moved({0, -0.2f * half_height_, 0}).rolled(tilt).scaled(radius);
    list.add(halo_, orbit.scaled({1, 0.4, 1}), {.tint = gfx::faded(light, 0.4f), .shine = true});
    for (int badge = 0; badge < badges; ++badge) {
        const gfx::vec2 out = gfx::around(std::copysign(3.0f, tilt) * time_ + gfx::turn * gfx::share(badge, badges));
        list.add(aura.badge,
                 list.facing_camera(orbit * gfx::vec3(out.x, 0, out.y))
                     .scaled(badge_radius * core::mix(0.5f, 1.0f, light.a)),
                 {.casts_shadow = false});
    }
}

}  // namespace present
