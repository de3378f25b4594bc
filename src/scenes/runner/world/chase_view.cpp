#include "scenes/runner/world/chase_view.hpp"

#include "ui/ease.hpp"

namespace scenes {
namespace {

constexpr float hurt_seconds = 0.45f;
constexpr float pounce_z = 3.9f;

gfx::Color aura_color(runner::PowerUp kind) {
    return art::emblem_of(runner::name_of(kind))->color;
}

/// 1 for most of an effect, then pulsing through its last second as a warning.
float aura_strength(const runner::EffectStatus& status) {
    constexpr float pulses_per_second = 3;
    if (status.total == 0 || status.remaining > core::ticks_per_second) {
        return 1;
    }
    const auto left = static_cast<float>(core::to_seconds(status.remaining));
    return 0.5f - 0.5f * std::cos(gfx::turn * pulses_per_second * left);
}

}  // namespace

ChaseView::ChaseView(const Playhead& playhead, core::EventBus& bus, bool graybox)
    : playhead_(&playhead), graybox_(graybox), hound_(hound_target()), listeners_(bus) {
    listeners_.on<runner::DamageTaken>([this](const auto&) { since_hit_ = 0; });
    listeners_.on<runner::RunIntroBeat>([this](const auto& beat) { under_title_ = beat.label == "title"; });
}

void ChaseView::update(float seconds) {
    constexpr float hound_rate = 5;
    time_ += seconds;
    since_hit_ += seconds;
    hoppy_.update(hoppy_motion(), seconds);
    hound_ = ui::chase(hound_, hound_target(), hound_rate, seconds);
}

HoppyMotion ChaseView::hoppy_motion() const {
    const runner::Run& run = playhead_->run;
    const runner::Player& player = run.player();
    const bool caught = run.summary().caught;
    const bool triumphant = run.phase() == runner::Phase::stage_clear;
    // A catch trips Hoppy into a tumble, which ends sitting on the floor.
    const float since_caught = playhead_->seconds_since_caught();
    const bool tumbling = caught && since_caught > 0.12f && since_caught < 0.6f;
    return {.feet = gfx::at(playhead_->hero()),
            .distance = playhead_->scrolled(),
            .speed = static_cast<float>(run.pace().speed()),
            .rise = static_cast<float>(player.vy()),
            .lean = caught ? 0 : static_cast<float>(player.lean(run.tuning())),
            .airborne = player.airborne(),
            .rolling = caught ? tumbling : player.rolling() || player.diving(),
            .cheering = (under_title_ && run.intro().playing()) || triumphant,
            .hurt = 1 - core::smoothstep(since_hit_ / hurt_seconds),
            .fallen = core::ramp(since_caught, 0.4f, 0.8f)};
}

gfx::vec3 ChaseView::hound_target() const {
    const runner::Run& run = playhead_->run;
    const float prey_x = playhead_->hero().x;
    if (run.summary().caught) {
        return {prey_x, 0, pounce_z};
    }
    const runner::Tuning& tuning = run.tuning();
    // Squared, because the camera sees only the last metres of its approach and it must loom from the start.
    const double distant = 1 - run.health().threat();
    return {0.75f * prey_x + 0.5f * std::sin(time_ * 1.1f), 0,
            core::mix(tuning.retreat_z, tuning.approach_z, 1 - distant * distant)};
}

void ChaseView::draw(gfx::DrawList& list) const {
    if (graybox_) {
        const runner::Capsule body = playhead_->run.player().hurtbox(playhead_->run.tuning());
        const gfx::vec3 size{2 * body.radius, body.top - body.bottom, 2 * body.radius};
        boxes_.draw(list, playhead_->hero() + gfx::vec3(0, size.y / 2, 0), size, art::paper, "Hoppy");
        list.pool(playhead_->hero(), {0.9, 1}, gfx::covering({0, 0, 0, 0.8}));
    } else {
        hoppy_.draw(list);
    }
    draw_hound(list);
    draw_auras(list);
}

void ChaseView::draw_hound(gfx::DrawList& list) const {
    constexpr float out_of_sight_z = 10;
    const runner::Run& run = playhead_->run;
    if (hound_.z > out_of_sight_z && !run.intro().playing()) {
        return;
    }
    if (graybox_) {
        boxes_.draw(list, hound_ + gfx::vec3(0, 0.75, -1.3), {1.4, 1.5, 2.6}, art::failing, "The Deadline");
        return;
    }
    deadline_.draw(list, {.position = hound_,
                          .distance = playhead_->scrolled(),
                          .speed = static_cast<float>(run.pace().speed()),
                          .time = time_,
                          .trap = core::ramp(playhead_->seconds_since_caught(), 0.9f, 1.3f),
                          .prey = {playhead_->hero().x, 0, 0}});
}

void ChaseView::draw_auras(gfx::DrawList& list) const {
    using enum runner::PowerUp;
    const runner::Run& run = playhead_->run;
    const float height = run.player().rolling() ? 0.5f : 0.9f;
    const gfx::vec3 chest = playhead_->hero() + gfx::vec3(0, height, 0);
    const auto shine = [&](runner::PowerUp kind) {
        return gfx::Finish{.tint = gfx::faded(aura_color(kind), aura_strength(run.effect(kind))), .shine = true};
    };
    if (run.effect(approve_shield).active) {
        list.add(bubble_, gfx::at(chest).scaled({1.7, 2.5f * height, 1.7}), shine(approve_shield));
    }
    if (run.effect(code_review).active) {
        list.add(ring_, gfx::at(chest).yawed(3 * time_).rolled(0.3f).scaled(1.4f), shine(code_review));
    }
    if (run.effect(super_jump).active || run.player().super_flight()) {
        list.add(ring_, gfx::at(playhead_->hero()).moved({0, 0.12, 0}).scaled(1.2f + 0.15f * std::sin(6 * time_)),
                 shine(super_jump));
    }
    for (const runner::PowerUp kind : {lgtm, nitro}) {
        if (run.effect(kind).active) {
            list.glow(chest + gfx::vec3(0, 0, -0.6), {1.5, 1.9}, gfx::faded(shine(kind).tint, 0.75f));
        }
    }
}

}  // namespace scenes
