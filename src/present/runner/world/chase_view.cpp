#include "present/runner/world/chase_view.hpp"

#include <utility>

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "present/runner/cast/near_miss.hpp"
#include "sim/referee/coaching/near_miss.hpp"

namespace present {
namespace {

constexpr gfx::Color hoppys_dust = gfx::rgb(0xb4bcff);

}  // namespace

ChaseView::ChaseView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf)
    : playhead_(&playhead),
      bus_(&bus),
      graybox_(graybox),
      hoppy_(scarf),
      auras_(playhead),
      pursuer_(playhead, bus, graybox),
      listeners_(bus) {
    const auto celebrate = [this](std::string_view emote) {
        hoppy_.emotes().play(anim::emote_named(emote), anim::upper_body);
    };
    listeners_.on<runner::DamageTaken>([this](const auto&) { hoppy_.stumble(); });
    listeners_.on<runner::RunIntroBeat>([celebrate](const auto& beat) {
        if (beat.label == "title") {
            celebrate("victory");
        }
    });
    listeners_.on<runner::BossDefeated>([celebrate](const auto&) { celebrate("victory"); });
    listeners_.on<runner::StageCleared>([this](const auto&) { hoppy_.celebrate(); });
    listeners_.on<referee::Dodge>([this](const referee::Dodge& dodge) {
        if (const auto bearing = dodge.near_miss ? bearing_of_dodged(*playhead_, *dodge.shape) : std::nullopt) {
            hoppy_.flinch(*bearing);
        }
    });
    listeners_.on<PlayheadCut>([this](const auto&) {
        hoppy_.reset();
        pursuer_.reset();
        // Long enough for a roll or a fall to come undone, since the run may be about to stand still.
        animate(0.25f);
    });
    animate(0);
}

void ChaseView::update(float seconds) {
    const runner::Run& run = playhead_->run;
    const double now = std::max((playhead_->steps - playhead_->lag) * core::tick_seconds, shown_);
    const auto played = static_cast<float>(now - std::exchange(shown_, now));
    dust_.update(seconds, static_cast<float>(run.pace().speed()));
    animate(run.state() == runner::State::finished ? seconds : played);
    auras_.update(seconds, hoppy_.lift());
}

void ChaseView::animate(float seconds) {
    hoppy_.update(hoppy_motion(*playhead_), seconds);
    if (hoppy_.on_foot()) {
        announce_steps(Footstep::Of::hoppy, hoppy_.animator());
    }
    raise_rolling_dust(seconds);
    pursuer_.update(seconds);
    if (pursuer_.in_sight()) {
        announce_steps(Footstep::Of::deadline, pursuer_.animator());
    }
}

void ChaseView::raise_rolling_dust(float seconds) {
    constexpr float puff_interval = 0.06f;
    since_puff_ += seconds;
    if (playhead_->run.player().rolling() && !playhead_->run.caught() && since_puff_ >= puff_interval) {
        since_puff_ = 0;
        dust_.add({.kind = Particle::Kind::footstep_puff,
                   .position = playhead_->hero() + gfx::vec3(0, 0, art::hoppy_ball_radius),
                   .color = hoppys_dust,
                   .size = 0.18f,
                   .life = 0.25f});
    }
}

void ChaseView::announce_steps(Footstep::Of creature, const anim::Animator& animator) {
    for (const anim::Footfall& footfall : animator.footfalls()) {
        bus_->publish(Footstep{creature, footfall.position, footfall.speed});
        dust_.add({.kind = Particle::Kind::footstep_puff,
                   .position = footfall.position,
                   .color = creature == Footstep::Of::hoppy ? hoppys_dust : gfx::rgb(0xff7060),
                   .size = 0.1f + 0.11f * core::ramp(footfall.speed, 0.0f, 12.0f),
                   .life = 0.3f});
    }
}

HoppyMotion hoppy_motion(const Playhead& playhead) {
    const runner::Run& run = playhead.run;
    const runner::Player& player = run.player();
    const gfx::vec3 feet = playhead.hero();
    HoppyMotion motion{.footing = {.position = feet,
                                   .scrolled = playhead.scrolled(),
                                   .speed = static_cast<float>(run.pace().speed()),
                                   .airborne = feet.y > 0},
                       .rise = static_cast<float>(player.vy()),
                       .lean = static_cast<float>(player.lean(run.tuning())),
                       .rolling = player.rolling() || player.diving()};
    if (player.airborne()) {
        const runner::Player& earlier = playhead.before.player();
        const double launch = player.super_flight() ? run.tuning().super_jump_velocity : run.tuning().jump_velocity;
        const bool same_jump = earlier.airborne() && earlier.vy() > player.vy();
        const double rise = core::mix(player.vy(), same_jump ? earlier.vy() : launch, playhead.lag);
        motion.flight = static_cast<float>(core::saturate(0.5 - 0.5 * rise / launch));
        motion.super_jump = player.super_flight();
    }
    if (run.caught()) {
        // The stumble becomes a tumble, which ends sitting on the floor.
        const float since_caught = playhead.seconds_since_caught();
        motion.rolling = since_caught > trips_at && since_caught < sits_at;
        motion.floored = since_caught >= sits_at;
    } else if (run.encounter()) {
        motion.look_at = {0, 3, run.tuning().boss_z};
    }
    return motion;
}

void ChaseView::draw(gfx::DrawList& list) const {
    if (graybox_) {
        const runner::Capsule body = playhead_->run.player().hurtbox(playhead_->run.tuning());
        const gfx::vec3 size{2 * body.radius, body.top - body.bottom, 2 * body.radius};
        boxes_.draw(list, playhead_->hero() + gfx::vec3(0, size.y / 2, 0), size, art::paper, "Hoppy");
        list.pool(playhead_->hero(), {0.9, 1}, gfx::covering({0, 0, 0, 0.8}));
    } else {
        // Show Me stops on the catch, where a red Hoppy would be lost against the red hazard.
        hoppy_.draw(list, !playhead_->comfort.no_flashes && !playhead_->run.caught());
    }
    pursuer_.draw(list);
    dust_.draw(list);
    auras_.draw(list);
}

}  // namespace present
