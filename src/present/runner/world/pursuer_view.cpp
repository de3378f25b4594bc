#include "present/runner/world/pursuer_view.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr float pounce_z = 2.8f;
constexpr float pounce_height = 0.35f;

}  // namespace

PursuerView::PursuerView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead), graybox_(graybox), place_(target()), listeners_(bus) {
    listeners_.on<runner::DamageTaken>([this](const auto&) { since_hit_ = 0; });
}

void PursuerView::reset() {
    deadline_.reset();
    prey_x_ = playhead_->hero().x;
    place_ = target();
}

void PursuerView::update(float seconds) {
    constexpr float half_life = 0.116f;
    time_ += seconds;
    since_hit_ += seconds;
    if (const float prey_x = playhead_->hero().x; std::abs(prey_x) > 1) {
        shoulder_ = prey_x > 0 ? -1 : 1;
    }
    prey_x_ = core::damp(prey_x_, playhead_->hero().x, half_life, seconds);
    place_ = core::damp(place_, target(), half_life, seconds);
    if (in_sight()) {
        deadline_.update(motion(), seconds);
    } else {
        deadline_.reset();
    }
}

DeadlineMotion PursuerView::motion() const {
    const runner::Run& run = playhead_->run;
    const float since_caught = playhead_->seconds_since_caught();
    const float leap = core::ramp(since_caught, trips_at, sits_at);
    const float height = pounce_height * 4 * leap * (1 - leap);
    return {.footing = {.position = place_ + gfx::vec3(0, height, 0),
                        .scrolled = playhead_->scrolled(),
                        .speed = static_cast<float>(run.pace().speed()),
                        .yaw = yaw(),
                        .airborne = height > 0,
                        .crouch = run.health().pursued() ? 0.15f : 0},
            .prey = {playhead_->hero().x, 0, 0},
            .lunge = lunge(),
            .trap = core::ramp(since_caught, 0.9f, 1.3f),
            .howl = anim::eased(since_caught, 1.3f, 1.7f) - anim::eased(since_caught, 2.4f, 2.8f)};
}

/// It comes in with its jaws wide after a hit, and tries again at intervals for as long as it hunts.
float PursuerView::lunge() const {
    constexpr float interval = 3.5f;
    const runner::Run& run = playhead_->run;
    if (run.caught()) {
        return ui::presence(since_hit_, 0, 1.1f, 0.2f);
    }
    const float time = std::fmod(since_hit_, interval);
    return run.health().pursued() ? anim::eased(time, 0.8f, 1.3f) - anim::eased(time, 1.6f, 1.75f) : 0;
}

/// It runs crabwise with its nose toward Hoppy, as dogs do, which shows the camera its flank and its snout.
float PursuerView::yaw() const {
    constexpr float furthest = 0.55f;
    constexpr float aims_behind = 0.3f;
    return std::clamp(std::atan2(place_.x - prey_x_, place_.z - aims_behind), -furthest, furthest);
}

/// How far its body lies ahead of the root that the rules give it.
float PursuerView::lead() const {
    constexpr float hunting = 1.85f;
    constexpr float in_a_fight = 0.5f;  // Any further, and it would cover the warnings on the floor.
    constexpr float under_the_title = 7.5f;
    const runner::Run& run = playhead_->run;
    if (run.intro().playing() && run.intro().mode() == runner::IntroMode::full) {
        // It drops back before the camera comes round behind Hoppy.
        return under_the_title * (1 - anim::eased(playhead_->intro_progress(), 0.45f, 0.7f));
    }
    if (!run.health().pursued()) {
        return 0;
    }
    return run.encounter() ? in_a_fight : hunting;
}

gfx::vec3 PursuerView::target() const {
    const runner::Run& run = playhead_->run;
    const float prey_x = playhead_->hero().x;
    if (run.caught()) {
        // Toward the side that the camera swings to, where the cage will not hide it.
        return {prey_x + (prey_x > 0 ? -0.9f : 0.9f), 0, pounce_z};
    }
    // It keeps far enough to one side of the camera's line to Hoppy that floor shows between its muzzle and Hoppy.
    const float x = 0.8f * prey_x + shoulder_ * (1.72f + 0.1f * std::sin(time_ * 1.1f));
    // Cubed, because the camera sees only the last metres of its approach and it must loom from the start.
    const double distant = std::pow(1 - run.health().threat(), 3);
    const double z = core::mix(run.tuning().approach_z, run.tuning().retreat_z, distant);
    constexpr float lunge_reach = 0.25f;
    return {x, 0, z - lead() - lunge_reach * lunge()};
}

bool PursuerView::in_sight() const {
    constexpr float out_of_sight_z = 10;
    return place_.z < out_of_sight_z || playhead_->run.intro().playing();
}

void PursuerView::draw(gfx::DrawList& list) const {
    if (!in_sight()) {
        return;
    }
    if (graybox_) {
        boxes_.draw(list, place_ + gfx::vec3(0, 0.6, -0.3), {0.9, 1.2, 2.2}, art::failing, "The Deadline");
    } else {
        deadline_.draw(list);
    }
}

}  // namespace present
