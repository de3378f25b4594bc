#include "present/runner/world/chase_view.hpp"

#include <utility>

#include "engine/anim/emotes/poser.hpp"

namespace present {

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
    listeners_.on<runner::StageCleared>([celebrate](const auto&) { celebrate("cheer"); });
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
    auras_.update(seconds);
    dust_.update(seconds, static_cast<float>(run.pace().speed()));
    animate(run.state() == runner::State::finished ? seconds : played);
}

void ChaseView::animate(float seconds) {
    hoppy_.update(hoppy_motion(*playhead_), seconds);
    if (hoppy_.on_foot()) {
        announce_steps(Footstep::Of::hoppy, hoppy_.animator());
    }
    pursuer_.update(seconds);
    if (pursuer_.in_sight()) {
        announce_steps(Footstep::Of::deadline, pursuer_.animator());
    }
}

void ChaseView::announce_steps(Footstep::Of creature, const anim::Animator& animator) {
    for (const anim::Footfall& footfall : animator.footfalls()) {
        bus_->publish(Footstep{creature, footfall.position, footfall.speed});
        dust_.add({.kind = Particle::Kind::footstep_puff,
                   .position = footfall.position,
                   .color = gfx::rgb(creature == Footstep::Of::hoppy ? 0xb4bcff : 0xff7060),
                   .size = 0.14f + 0.16f * core::ramp(footfall.speed, 0.0f, 12.0f),
                   .life = 0.4f});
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
        hoppy_.draw(list, !playhead_->comfort.no_flashes);
    }
    pursuer_.draw(list);
    dust_.draw(list);
    auras_.draw(list);
}

}  // namespace present
