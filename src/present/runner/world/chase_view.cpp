#include "present/runner/world/chase_view.hpp"

#include <utility>

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"

namespace present {
namespace {

// Seconds into a catch.
constexpr float trips_at = 0.2f;
constexpr float sits_at = 0.75f;
constexpr float pounce_z = 3.7f;
constexpr float pounce_height = 0.35f;

}  // namespace

ChaseView::ChaseView(const Playhead& playhead, core::EventBus& bus, bool graybox, const art::Scarf& scarf)
    : playhead_(&playhead),
      bus_(&bus),
      graybox_(graybox),
      hoppy_(scarf),
      auras_(playhead),
      hound_(hound_target()),
      listeners_(bus) {
    const auto celebrate = [this](std::string_view emote) {
        hoppy_.emotes().play(anim::emote_named(emote), anim::upper_body);
    };
    listeners_.on<runner::DamageTaken>([this](const auto&) {
        since_hit_ = 0;
        hoppy_.stumble();
    });
    listeners_.on<runner::RunIntroBeat>([celebrate](const auto& beat) {
        if (beat.label == "title") {
            celebrate("victory");
        }
    });
    listeners_.on<runner::BossDefeated>([celebrate](const auto&) { celebrate("victory"); });
    listeners_.on<runner::StageCleared>([celebrate](const auto&) { celebrate("cheer"); });
    listeners_.on<PlayheadCut>([this](const auto&) {
        hoppy_.reset();
        deadline_.reset();
        hound_ = hound_target();
        // Long enough for a roll or a fall to come undone, since the run may be about to stand still.
        animate(0.25f);
    });
    animate(0);
}

void ChaseView::update(float seconds) {
    const runner::Run& run = playhead_->run;
    const double now = std::max((playhead_->steps - playhead_->lag) * core::tick_seconds, shown_);
    const auto played = static_cast<float>(now - std::exchange(shown_, now));
    time_ += seconds;
    auras_.update(seconds);
    dust_.update(seconds, static_cast<float>(run.pace().speed()));
    animate(run.state() == runner::State::finished ? seconds : played);
}

void ChaseView::animate(float seconds) {
    constexpr float hound_half_life = 0.116f;
    since_hit_ += seconds;
    hoppy_.update(hoppy_motion(*playhead_), seconds);
    if (hoppy_.on_foot()) {
        announce_steps(Footstep::Of::hoppy, hoppy_.animator());
    }
    if (const float prey_x = playhead_->hero().x; std::abs(prey_x) > 1) {
        shoulder_ = prey_x > 0 ? -1 : 1;
    }
    hound_ = core::damp(hound_, hound_target(), hound_half_life, seconds);
    if (hound_in_sight()) {
        deadline_.update(hound_motion(), seconds);
        announce_steps(Footstep::Of::deadline, deadline_.animator());
    } else {
        deadline_.reset();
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

DeadlineMotion ChaseView::hound_motion() const {
    const runner::Run& run = playhead_->run;
    const float since_caught = playhead_->seconds_since_caught();
    const float leap = core::ramp(since_caught, trips_at, sits_at);
    const float height = pounce_height * 4 * leap * (1 - leap);
    return {.footing = {.position = hound_ + gfx::vec3(0, height, 0),
                        .scrolled = playhead_->scrolled(),
                        .speed = static_cast<float>(run.pace().speed()),
                        .airborne = height > 0,
                        .crouch = run.health().pursued() ? 0.15f : 0},
            .prey = {playhead_->hero().x, 0, 0},
            .lunge = lunge(),
            .trap = core::ramp(since_caught, 0.9f, 1.3f),
            .howl = anim::eased(since_caught, 1.3f, 1.7f) - anim::eased(since_caught, 2.4f, 2.8f)};
}

/// It comes in with its jaws wide after a hit, and tries again at intervals for as long as it hunts.
float ChaseView::lunge() const {
    constexpr float interval = 3.5f;
    const runner::Run& run = playhead_->run;
    if (run.caught()) {
        return ui::presence(since_hit_, 0, 1.1f, 0.2f);
    }
    const float time = std::fmod(since_hit_, interval);
    return run.health().pursued() ? anim::eased(time, 0.8f, 1.3f) - anim::eased(time, 1.6f, 1.75f) : 0;
}

gfx::vec3 ChaseView::hound_target() const {
    const runner::Run& run = playhead_->run;
    const float prey_x = playhead_->hero().x;
    if (run.caught()) {
        // Toward the side that the camera swings to, where the cage will not hide it.
        return {prey_x + (prey_x > 0 ? -0.7f : 0.7f), 0, pounce_z};
    }
    // It keeps to one side of the camera's line to Hoppy.
    const float x = 0.75f * prey_x + shoulder_ * (1.15f + 0.15f * std::sin(time_ * 1.1f));
    // Cubed, because the camera sees only the last metres of its approach and it must loom from the start.
    const double distant = std::pow(1 - run.health().threat(), 3);
    const double z = core::mix(run.tuning().approach_z, run.tuning().retreat_z, distant);
    constexpr float lunge_reach = 0.25f;
    return {x, 0, z - lunge_reach * lunge()};
}

bool ChaseView::hound_in_sight() const {
    constexpr float out_of_sight_z = 10;
    return hound_.z < out_of_sight_z || playhead_->run.intro().playing();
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
    draw_hound(list);
    dust_.draw(list);
    auras_.draw(list);
}

void ChaseView::draw_hound(gfx::DrawList& list) const {
    if (!hound_in_sight()) {
        return;
    }
    if (graybox_) {
        boxes_.draw(list, hound_ + gfx::vec3(0, 0.75, -0.6), {1.4, 1.5, 2.6}, art::failing, "The Deadline");
    } else {
        deadline_.draw(list);
    }
}

}  // namespace present
