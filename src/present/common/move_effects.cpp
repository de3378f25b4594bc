#include "present/common/move_effects.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float wisp_seconds = 0.32f;
constexpr float molehill_seconds = 0.9f;
constexpr float molehill_spacing = 0.6f;

gfx::Mesh heap_of_earth(gfx::Color earth) {
    gfx::MeshBuilder mesh;
    mesh.add(gfx::faceted(gfx::lathe({{1.1, -0.35}, {0.85, 0.2}, {0.45, 0.55}, {0, 0.68}}, 7)), {earth, 0.1f});
    for (const float angle : {0.4f, 2.7f, 4.4f}) {
        mesh.add(gfx::box(gfx::vec3(0.3f)), {gfx::dimmed(earth, 0.75f), 0.1f},
                 gfx::Transform{}.yawed(angle).moved({0.7, 0.32, 0}).rolled(angle));
    }
    return mesh.build();
}

}  // namespace

MoveEffects::MoveEffects(const region::Land& land)
    : land_(&land),
      // Fresh from below, it is darker than a trodden path.
      earth_(gfx::dimmed(gfx::rgb(land.record().look.earth), 0.68f)),
      spray_(glm::mix(gfx::rgb(land.record().look.shallow_water), gfx::Color(1), 0.8f)),
      mound_(heap_of_earth(earth_)) {}

void MoveEffects::update(float seconds, const anim::MoveAnimator& animator) {
    if (seconds <= 0) {
        return;
    }
    dug_for_ += seconds;
    until_due_ -= seconds;
    particles_.update(seconds, 0);
    std::ranges::for_each(wisps_, [&](Wisp& wisp) { wisp.age += seconds; });
    std::ranges::for_each(molehills_, [&](Molehill& molehill) { molehill.age += seconds; });
    std::erase_if(wisps_, [](const Wisp& wisp) { return wisp.age >= wisp_seconds; });
    std::erase_if(molehills_, [](const Molehill& molehill) { return molehill.age >= molehill_seconds; });

    place_ = animator.body().position;
    mark_change(animator);
    if (underground_) {
        dig(place_);
    } else if (in_water_) {
        stir_water(animator);
    } else if (animator.motion() == anim::Motion::gliding) {
        stir_air(animator);
    }
}

void MoveEffects::mark_change(const anim::MoveAnimator& animator) {
    constexpr float splashing_speed = 2.5f;
    const gfx::vec3 surface = land_->afloat(region::plan_of(place_));
    const bool in_water = land_->water_depth_at(region::plan_of(place_)) > 0.03f && place_.y < surface.y - 0.02f;
    const float plunge = std::abs(animator.body().velocity.y);
    if (motion_ && in_water != in_water_ && plunge > splashing_speed && !animator.underground()) {
        splash(surface, std::min(plunge / (in_water ? 7.0f : 10.0f), 1.5f));
    }
    if (motion_ && animator.underground() != underground_) {
        dug_for_ = 0;
        throw_earth(place_, 22, 4.5f);
    }
    if (motion_ != animator.motion() && animator.motion() == anim::Motion::gliding) {
        wisps_.clear();
    }
    motion_ = animator.motion();
    in_water_ = in_water;
    underground_ = animator.underground();
}

void MoveEffects::stir_water(const anim::MoveAnimator& animator) {
    if (until_due_ > 0) {
        return;
    }
    const gfx::vec3 surface = land_->afloat(region::plan_of(place_));
    const gfx::vec3 ahead = anim::yaw(animator.body().yaw) * anim::forward;
    const gfx::vec3 aside = glm::cross(ahead, anim::up);
    if (animator.motion() == anim::Motion::floundering) {
        until_due_ = 0.19f;
        const gfx::vec3 slapped = surface + aside * std::copysign(0.5f, anim::sine(animator.rhythm().time, 2.6f));
        ring(slapped, 1.7f, 0.55f, 0.6f);
        spray(slapped, 6, 2.4f);
    } else if (glm::length(anim::level(animator.body().velocity)) > 1.2f) {
        // Rings that are left behind as they widen make the V of a wake.
        until_due_ = 0.08f;
        ring(surface + ahead * 0.25f, 2.1f, 0.3f, 0.8f);
        const gfx::vec3 kicked = surface - ahead * (0.65f * animator.weight_of(anim::Motion::swimming));
        spray(kicked, 2, 1.7f);
        particles_.add({.kind = Particle::Kind::dust_ball,
                        .position = kicked + aside * any(-0.2f, 0.2f),
                        .color = spray_,
                        .size = any(0.08f, 0.15f),
                        .life = 0.45f});
    } else {
        until_due_ = 0.55f;
        ring(surface, 2.2f, 0.4f, 1.4f);
    }
}

void MoveEffects::stir_air(const anim::MoveAnimator& animator) {
    const anim::MoveRhythm& rhythm = animator.rhythm();
    const float strength = rhythm.rush * (0.22f + 0.3f * std::max(rhythm.dive, std::abs(rhythm.bank)));
    wisps_.push_front({{animator.ear_tip(anim::Side::left), animator.ear_tip(anim::Side::right)},
                       strength * animator.weight_of(anim::Motion::gliding)});
    if (until_due_ <= 0 && rhythm.lift > 0.4f) {
        until_due_ = 0.05f;
        particles_.add({.kind = Particle::Kind::spark,
                        .position = place_ + gfx::vec3(any(-1.3f, 1.3f), any(-1.2f, 0), any(-1.3f, 1.3f)),
                        .velocity = {0, 15, 0},
                        .color = gfx::faded(art::paper, 0.45f),
                        .size = 0.06f,
                        .life = 0.35f});
    }
}

void MoveEffects::dig(gfx::vec3 place) {
    if (molehills_.empty() || glm::distance(molehills_.front().place, place) > molehill_spacing) {
        molehills_.push_front({place});
        throw_earth(place, 2, 3);
    }
}

void MoveEffects::splash(gfx::vec3 place, float strength) {
    constexpr int crown = 10;
    ring(place, 2.2f + 1.5f * strength, 0.9f, 0.7f);
    ring(place, 1.2f + strength, 0.7f, 0.9f);
    spray(place, static_cast<int>(24 * strength), 2 + 1.6f * strength);
    for (int drop = 0; drop < crown; ++drop) {
        const gfx::vec2 way = gfx::around(gfx::turn * gfx::share(drop, crown));
        particles_.add({.kind = Particle::Kind::dust_ball,
                        .position = place + gfx::vec3(way.x, 0, way.y) * 0.35f,
                        .velocity = gfx::vec3(2.6f * way.x, any(1, 4.5f), 2.6f * way.y) * strength,
                        .color = spray_,
                        .size = any(0.1f, 0.19f),
                        .life = any(0.35f, 0.5f)});
    }
}

void MoveEffects::spray(gfx::vec3 centre, int drops, float speed) {
    for (int drop = 0; drop < drops; ++drop) {
        particles_.add({.kind = Particle::Kind::shard,
                        .position = centre,
                        .velocity = gfx::vec3(any(-0.7f, 0.7f), any(0.6f, 1.3f), any(-0.7f, 0.7f)) * speed,
                        .color = gfx::dimmed(spray_, 1.15f),
                        .size = any(0.02f, 0.04f),
                        .life = any(0.4f, 0.65f)});
    }
}

void MoveEffects::throw_earth(gfx::vec3 place, int clods, float speed) {
    for (int clod = 0; clod < clods; ++clod) {
        const bool dust = clod % 4 == 3;
        particles_.add({.kind = dust ? Particle::Kind::dust_ball : Particle::Kind::shard,
                        .position = place + anim::up * 0.2f,
                        .velocity = gfx::vec3(any(-0.7f, 0.7f), any(0.6f, 1.3f), any(-0.7f, 0.7f)) * speed,
                        .color = gfx::dimmed(earth_, any(0.7f, 1.1f)),
                        .size = any(0.05f, 0.1f) * (dust ? 2.6f : 1),
                        .life = any(0.5f, 0.8f)});
    }
}

void MoveEffects::ring(gfx::vec3 place, float diameter, float opacity, float life) {
    particles_.add({.kind = Particle::Kind::ripple,
                    .position = place + anim::up * 0.04f,
                    .color = gfx::faded(spray_, opacity),
                    .size = diameter,
                    .life = life});
}

float MoveEffects::any(float low, float high) {
    return core::mix(low, high, static_cast<float>(random_.unit()));
}

void MoveEffects::draw(gfx::DrawList& list) const {
    if (underground_) {
        const float heave = core::smoothstep(dug_for_ / 0.12f) * (0.95f + 0.12f * anim::sine(dug_for_, 7)) + 0.05f;
        list.add(mound_, gfx::at(place_).yawed(9 * dug_for_).scaled({0.72f, 0.8f * heave, 0.72f}));
    }
    for (const Molehill& molehill : molehills_) {
        const float left = 1 - core::smoothstep(molehill.age / molehill_seconds);
        const float angle = 37 * (molehill.place.x + molehill.place.z);
        list.add(mound_,
                 gfx::at(molehill.place)
                     .yawed(angle)
                     .scaled(gfx::vec3(0.5f * std::sqrt(left), 0.45f * left, 0.5f * std::sqrt(left))),
                 {.casts_shadow = false});
    }
    draw_wisps(list);
    particles_.draw(list);
}

void MoveEffects::draw_wisps(gfx::DrawList& list) const {
    constexpr float half_width = 0.022f;
    for (std::size_t index = 1; index < wisps_.size(); ++index) {
        for (const int side : {0, 1}) {
            const gfx::vec3 along = wisps_[index].tips[side] - wisps_[index - 1].tips[side];
            const gfx::vec3 across =
                anim::direction_or(glm::cross(along, wisps_[index].tips[side] - list.camera.position), anim::up);
            const auto corner = [&](const Wisp& wisp, float edge) {
                const float left = 1 - wisp.age / wisp_seconds;
                return gfx::FlatVertex{wisp.tips[side] + across * (edge * half_width * left),
                                       gfx::covering(gfx::faded(art::paper, 1.5f * wisp.strength * left))};
            };
            list.sprites.quad({corner(wisps_[index - 1], -1), corner(wisps_[index - 1], 1), corner(wisps_[index], 1),
                               corner(wisps_[index], -1)});
        }
    }
}

}  // namespace present
