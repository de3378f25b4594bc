#include "present/runner/world/chase_view.hpp"

#include <utility>

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "present/runner/cast/near_miss.hpp"
#include "present/runner/course/course_moment.hpp"
#include "sim/referee/coaching/near_miss.hpp"

namespace present {
namespace {

constexpr gfx::Color hoppys_dust = gfx::rgb(0xb4bcff);

}  // namespace

void act_out(runner::Action action, HoppyView& hoppy) {
    if (action == runner::Action::air_jump) {
        hoppy.somersault();
    } else if (action == runner::Action::wrap) {
        hoppy.blink();
    }
}

ChaseView::ChaseView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf)
    : playhead_(&playhead),
      bus_(&bus),
      graybox_(graybox),
      hoppy_(scarf),
      auras_(playhead),
      pursuer_(playhead, bus, graybox),
      moves_(playhead),
      listeners_(bus) {
    const auto celebrate = [this](std::string_view emote) {
        hoppy_.emotes().play(anim::emote_named(emote), anim::upper_body);
    };
    listeners_.on<runner::PlayerAction>([this](const auto& did) {
        act_out(did.action, hoppy_);
        moves_.answer(did.action);
    });
    listeners_.on<runner::DamageTaken>([this](const auto&) { hoppy_.stumble(); });
    listeners_.on<runner::RunIntroBeat>([celebrate](const auto& beat) {
        if (beat.label == "title") {
            celebrate("victory");
        }
    });
    listeners_.on<runner::BossDefeated>([celebrate](const auto&) { celebrate("victory"); });
    listeners_.on<runner::StageCleared>([this](const auto&) { hoppy_.celebrate(); });
    listeners_.on<runner::FinishCrossed>([this](const auto&) { hoppy_.celebrate(); });
    listeners_.on<runner::PhaseChanged>([this](const auto&) {
        if (playhead_->run.progress() && victory_lap(*playhead_)) {
            hoppy_.celebrate();
        }
    });
    listeners_.on<referee::Dodge>([this](const referee::Dodge& dodge) {
        if (const auto bearing = dodge.near_miss ? bearing_of_dodged(*playhead_, *dodge.shape) : std::nullopt) {
            hoppy_.flinch(*bearing);
        }
    });
    listeners_.on<PlayheadCut>([this](const auto&) {
        hoppy_.reset();
        pursuer_.reset();
        fetch_.reset();
        keep_company(0, false);
        // Long enough for a roll or a fall to come undone, since the run may be about to stand still.
        animate(0.25f);
    });
    keep_company(0, false);
    animate(0);
}

void ChaseView::update(float seconds) {
    const runner::Run& run = playhead_->run;
    const double now = std::max((playhead_->steps - playhead_->lag) * core::tick_seconds, shown_);
    const auto played = static_cast<float>(now - std::exchange(shown_, now));
    dust_.update(seconds, playhead_->speed());
    animate(run.state() == runner::State::finished ? seconds : played);
    auras_.update(seconds, hoppy_.offset());
}

void ChaseView::animate(float seconds) {
    const HoppyMotion motion = hoppy_motion(*playhead_);
    dance();
    hoppy_.update(motion, seconds);
    moves_.update(motion, seconds);
    keep_company(seconds, true);
    if (hoppy_.on_foot()) {
        announce_steps(Footstep::Of::hoppy, hoppy_.animator());
    }
    raise_rolling_dust(seconds);
    pursuer_.update(seconds);
    if (pursuer_.in_sight()) {
        announce_steps(Footstep::Of::deadline, pursuer_.animator());
    }
}

void ChaseView::keep_company(float seconds, bool runs_in) {
    const std::optional<runner::Ship>& ship = playhead_->run.ship();
    if (!ship || !ship->traits().has(runner::Trait::companion)) {
        fetch_.reset();
    } else if (fetch_) {
        fetch_->update(seconds);
    } else {
        fetch_.emplace(*playhead_, runs_in);
    }
}

/// Once a release has come to rest, Hoppy strikes a pose and then dances for as long as the ending is up.
void ChaseView::dance() {
    const bool at_rest = playhead_->braking() > 0.9f;
    const bool was_dancing = std::exchange(dancing_, at_rest);
    if (at_rest && (!was_dancing || hoppy_.emotes().playing() == nullptr)) {
        hoppy_.emotes().play(anim::emote_named(was_dancing ? "disco" : "victory"));
    } else if (was_dancing && !at_rest) {
        hoppy_.emotes().stop();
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

void ChaseView::draw(gfx::DrawList& list) const {
    if (graybox_) {
        const runner::Capsule body = playhead_->run.player().hurtbox(playhead_->run.tuning());
        const gfx::vec3 size{2 * body.radius, body.top - body.bottom, 2 * body.radius};
        boxes_.draw(list, playhead_->hero() + gfx::vec3(0, size.y / 2, 0), size, art::paper, "Hoppy");
        draw_on_ground(list, {*playhead_, playhead_->hero().x, 0}, 0, 0,
                       [&] { list.pool(playhead_->hero(), {0.9, 1}, gfx::covering({0, 0, 0, 0.8})); });
    } else {
        // Show Me stops on the catch, where a red Hoppy would be lost against the red hazard.
        hoppy_.draw(list, !playhead_->comfort.no_flashes && !playhead_->run.caught());
    }
    if (fetch_ && graybox_) {
        boxes_.draw(list, fetch_->position() + gfx::vec3(0, 0.35, 0), {0.4, 0.7, 0.8}, art::paper, "Fetch");
    } else if (fetch_) {
        fetch_->draw(list);
    }
    pursuer_.draw(list);
    moves_.draw(list);
    dust_.draw(list);
    auras_.draw(list);
}

}  // namespace present
