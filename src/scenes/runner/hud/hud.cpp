#include "scenes/runner/hud/hud.hpp"

#include <fmt/core.h>

#include "scenes/runner/hud/boss_panels.hpp"
#include "scenes/runner/hud/status.hpp"
#include "scenes/runner/world/pickup_view.hpp"
#include "ui/ease.hpp"
#include "ui/prompts.hpp"

namespace scenes {
namespace {

bool cinematic_has_screen(const runner::Run& run) {
    return run.held() || run.phase() == runner::Phase::stage_clear || run.summary().caught;
}

}  // namespace

Hud::Hud(const Playhead& playhead, core::EventBus& bus)
    : playhead_(&playhead),
      intro_(playhead, bus),
      stage_cards_(playhead, bus),
      pursuit_(bus),
      panels_shown_(playhead.run.held() ? 0 : 1),
      listeners_(bus) {
    listeners_.on<runner::BonusAwarded>([this](const auto&) { since_bonus_ = 0; });
    listeners_.on<runner::BossDefeated>([this](const auto& boss) { defeat_bonus_ = boss.bonus; });
    listeners_.on<runner::BossPhaseChanged>([this](const auto& boss) { announce_phase(boss.phase); });
    listeners_.on<runner::BossRetreated>([this](const auto&) { announce("It retreats!", ui::good); });
    listeners_.on<runner::PursuitRecovered>([this](const auto&) { announce("Deadline extended!", ui::good); });
    listeners_.on<runner::PowerUpCollected>([this](const auto& pickup) {
        announce(std::string(display_name(playhead_->run.rules().catalog, pickup.kind)),
                 art::emblem_of(runner::name_of(pickup.kind))->color);
    });
}

void Hud::announce(std::string text, ui::Color color) {
    toast_ = {std::move(text), color, 0};
}

void Hud::announce_phase(int phase) {
    const runner::Run& run = playhead_->run;
    if (phase > 1 && run.encounter()) {
        const bool resists = run.encounter()->phase_def().accepted_tools.size() < run.rules().catalog.tools.size();
        announce(fmt::format("Phase {}{}", phase, resists ? ": it resists some tools" : ""), ui::danger);
    }
}

void Hud::update(float seconds) {
    constexpr float swap_seconds = 0.25f;
    const runner::Run& run = playhead_->run;
    panels_shown_ = core::approach(panels_shown_, run.intro().playing() || cinematic_has_screen(run) ? 0.0f : 1.0f,
                                   seconds / swap_seconds);
    pursuit_.update(seconds);
    toast_.age += seconds;
    since_bonus_ += seconds;
    const auto& fight = run.encounter();
    trailing_health_ = fight ? ui::chase(trailing_health_, gfx::share(fight->hp(), fight->max_hp()), 3, seconds) : 1;
}

/// It keeps off the lanes: at the top, or at the bottom in a fight, when the top is the boss's.
void Hud::draw_toast(const ui::Canvas& canvas) const {
    const float shown = ui::presence(toast_.age, 0, 1.6f, 0.2f);
    if (shown <= 0 || toast_.text.empty()) {
        return;
    }
    const ui::Rect screen = canvas.edges();
    const ui::vec2 centre{screen.centre().x, playhead_->run.encounter() ? screen.bottom() - 38 : screen.y + 52};
    const gfx::Lettering style = ui::display(24, toast_.color, ui::Align::centre);
    const ui::Canvas sheet = canvas.layer(shown, {0, 10 * (1 - ui::ease_out(toast_.age / 0.3f))});
    sheet.card(ui::centred(centre, canvas.width(toast_.text, style) + 36, 44), toast_.color);
    sheet.text(centre, toast_.text, style);
}

void Hud::draw(const ui::Canvas& canvas, bool autopilot) const {
    constexpr float controls_seconds = 5;
    const runner::Run& run = playhead_->run;
    const ui::Rect screen = canvas.edges();
    if (panels_shown_ > 0) {
        const ui::Canvas panels = canvas.layer(panels_shown_);
        pursuit_.draw(panels);
        draw_score(panels, run, 1 - ui::ease_out(since_bonus_ / 0.5f));
        if (!run.encounter() || !boss_bar_needs_corner(canvas)) {
            draw_stage(panels, run);
        }
        if (run.encounter()) {
            draw_boss_bar(panels, run, trailing_health_);
        }
        draw_toast(panels);
        draw_controls(panels.layer(autopilot ? 0 : controls_seconds - playhead_->seconds(run.elapsed())));
    }
    stage_cards_.draw(canvas);
    intro_.draw(canvas);
    draw_boss_cards(canvas, *playhead_, defeat_bonus_);

    const float footer_y = screen.bottom() - 28;
    if (autopilot) {
        ui::draw_prompts(canvas, {screen.x + ui::margin, footer_y}, {{"F7", "F7", "Autopilot (unranked)"}});
    }
    if (run.can_skip()) {
        ui::draw_prompts(canvas, {screen.right() - ui::margin, footer_y}, {ui::skip_prompt}, ui::Align::right);
    }
}

}  // namespace scenes
