#include "present/runner/boss/strike_view.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/common/looks.hpp"
#include "present/runner/boss/boss_view.hpp"
#include "present/runner/boss/strokes.hpp"
#include "sim/runner/streams.hpp"

namespace present {

StrikeView::StrikeView(const Playhead& playhead, core::EventBus& bus)
    : playhead_(&playhead),
      particles_(runner::random_stream(playhead.run.seed(), runner::Stream::cosmetics, 1), Setting::deck),
      listeners_(bus) {
    listeners_.on<runner::ToolCollected>([this](const auto& tool) {
        // In Ship It a tool has yet to fly, which DuelView shows.
        if (duel_of(playhead_->run) == nullptr) {
            strike(tool);
        }
    });
    listeners_.on<runner::BossProjectileFired>([this](const auto& shot) { flash_muzzle(shot.lane_mask); });
    listeners_.on<PlayheadCut>([this](const auto&) {
        death_ = death_progress(*playhead_);
        last_ = {};
        since_fired_ = core::long_ago;
    });
    listeners_.on<runner::BossPhaseChanged>([this](const auto& change) {
        if (change.phase > 1 && boss_is_ahead()) {
            particles_.halo(target() - gfx::vec3(0, 0, 3), accent(), 7.5f);
        }
    });
}

gfx::vec3 StrikeView::target() const {
    return boss_home(playhead_->run.tuning()) + gfx::vec3(boss_sway(*playhead_), 0, 1.6);
}

/// To one side, so that a hit leaves the face in view.
gfx::vec3 StrikeView::wound() const {
    return target() + gfx::vec3(1.7f * last_.side, -0.3, -0.4);
}

gfx::vec3 StrikeView::start_of_lane(int lane) const {
    const runner::Tuning& tuning = playhead_->run.tuning();
    return {runner::lane_x(tuning.lane_width, lane), 0.1, tuning.boss_z};
}

bool StrikeView::boss_is_ahead() const {
    const std::optional<runner::Encounter>& fight = playhead_->run.encounter();
    return !fight || fight->phase_def().station == runner::Station::ahead;
}

gfx::Color StrikeView::accent() const {
    return color_of(playhead_->run.stage_boss().look);
}

void StrikeView::strike(const runner::ToolCollected& tool) {
    last_ = {.from = playhead_->hero() + gfx::vec3(0, 1.2, -0.5),
             .color = tool.damage > 0 ? color_of(tool_look(playhead_->run.rules().catalog, tool.kind)) : ui::muted,
             .side = boss_sway(*playhead_) > 0 ? -1.0f : 1.0f,
             .damage = tool.damage,
             .age = 0};
    particles_.halo(wound(), last_.color, tool.damage > 0 ? 2 : 3);
    if (tool.damage > 0) {
        particles_.burst({.centre = wound(), .color = last_.color, .count = 8, .speed = 4.5f, .size = 0.13f});
    }
}

void StrikeView::flash_muzzle(runner::LaneMask lanes) {
    fired_at_ = boss_is_ahead() ? lanes : 0;
    since_fired_ = 0;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        if (runner::has_lane(lanes, lane)) {
            particles_.ripple(start_of_lane(lane), accent(), 2.8f);
        }
    }
}

void StrikeView::update(float seconds) {
    particles_.update(seconds, 0);
    last_.age += seconds;
    since_fired_ += seconds;
    const float before = std::exchange(death_, death_progress(*playhead_));
    const auto crossed = [&](float share) { return before < share && death_ >= share; };
    for (const float share : {0.1f, 0.25f, 0.4f, 0.55f}) {
        if (crossed(share)) {
            const gfx::vec3 blast = target() + gfx::vec3(gfx::around(share * 17) * gfx::vec2(2.6, 1.3), -0.8);
            particles_.halo(blast, art::paper, 1.6f);
            particles_.shatter({blast, accent(), 8, 4, gfx::vec3(0.2f), 0.12f});
        }
    }
}

void StrikeView::draw(gfx::DrawList& list) const {
    particles_.draw(list, !playhead_->comfort.no_flashes);
    draw_finale(list);
    draw_bolts(list);
    if (death_ < 0.08f) {
        draw_tracer(list);
    }
    if (death_ == 0) {
        draw_number(list);
    }
}

/// It begins as the figure starts to vanish, and is over before the run goes on.
void StrikeView::draw_finale(gfx::DrawList& list) const {
    if (death_progress(*playhead_) > 0) {
        const float share = core::ramp(playhead_->cinematic_progress(), 0.6f, 0.98f);
        finales_.draw(list, playhead_->run.stage_boss().look, {boss_home(playhead_->run.tuning()), share});
    }
}

/// Shots start on the floor, wherever the boss has swayed to, so a bolt from its mouth strikes the place.
void StrikeView::draw_bolts(gfx::DrawList& list) const {
    constexpr float bolt_seconds = 0.28f;
    const float spent = since_fired_ / bolt_seconds;
    const gfx::vec3 mouth = target() + gfx::vec3(0, -0.7, -0.3);
    for (int lane = 0; spent < 1 && lane < runner::lane_count; ++lane) {
        if (runner::has_lane(fired_at_, lane)) {
            // It ends just behind the shot, which it must not hide.
            draw_wedge(list, start_of_lane(lane) - gfx::vec3(0, 0, 0.8), mouth, 0.3f * (1 - spent * spent), accent());
        }
    }
}

/// The whole beam shows at once, as the damage does, and then its tail runs up into the boss.
void StrikeView::draw_tracer(gfx::DrawList& list) const {
    constexpr float tracer_seconds = 0.3f;
    const float spent = last_.age / tracer_seconds;
    if (spent >= 1) {
        return;
    }
    draw_wedge(list, glm::mix(last_.from, wound(), spent * spent), wound(), 0.26f * (1 - spent), last_.color);
}

/// It springs up beside the boss, clear of its body, of the sparks at the wound and of the lanes.
void StrikeView::draw_number(gfx::DrawList& list) const {
    constexpr float number_seconds = 1;
    const float spent = last_.age / number_seconds;
    if (spent >= 1) {
        return;
    }
    const bool hurt = last_.damage > 0;
    constexpr float upright_edge = 4.6f;
    constexpr float clear_of_boss = 4.6f;
    gfx::vec3 place =
        target() + gfx::vec3(last_.side * (clear_of_boss + 0.4f * ui::ease_out(2 * spent)), 0.9f * spent - 0.3f, 1);
    place.x = std::clamp(place.x, -upright_edge, upright_edge);
    draw_springing_text(list, hurt ? "−" + std::to_string(last_.damage) : "RESISTED",
                        list.facing_camera(place).rolled(-0.12f * last_.side), hurt ? 1.05f : 0.6f,
                        hurt ? last_.color : ui::white, spent);
}

}  // namespace present
