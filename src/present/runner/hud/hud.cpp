#include "present/runner/hud/hud.hpp"

#include <fmt/core.h>

#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/hud/boss_panels.hpp"
#include "present/runner/hud/course/course_panel.hpp"
#include "present/runner/hud/ship/ship_layout.hpp"
#include "present/runner/hud/status.hpp"
#include "present/runner/world/pickup_view.hpp"
#include "sim/runner/boss/escalation.hpp"

namespace present {
namespace {

bool cinematic_has_screen(const runner::Run& run) {
    return run.held() || run.phase() == runner::Phase::stage_clear || run.caught();
}

/// It keeps off the lanes: at the top, or at the side in a wide fight, where the top is the boss's.
ui::Rect toast_place(const ui::Canvas& canvas, float width, bool fighting) {
    constexpr float height = 44;
    const HudLayout layout = hud_layout(canvas);
    const ui::Rect inside = layout.inside;
    if (canvas.grid().upright()) {
        const float y = fighting ? layout.boss_bar.bottom() + 28 : inside.y + 232;
        return ui::centred({inside.centre().x, y}, std::min(width, inside.width - 132), height);
    }
    if (fighting) {
        return {inside.right() - width, inside.y + 288, width, height};
    }
    const float room = 2 * (layout.stage.x - inside.centre().x - 8);
    return ui::centred({inside.centre().x, inside.y + 32}, std::min(width, room), height);
}

ui::vec2 dodge_hint_place(const ui::Grid& grid, bool top_taken) {
    if (grid.upright()) {
        return top_taken ? grid.edges().at(0.5f, 1) - ui::vec2(0, 46) : headline_place(grid, 112);
    }
    // Hoppy reaches the foot of a wide picture, and a boss or Ship It's notices its top.
    return top_taken ? grid.edges().at(1, 1) - ui::vec2(150, 164) : headline_place(grid, grid.is_short() ? 112 : 136);
}

/// What would be costly to tap by mistake is in the top corner, away from the thumbs.
void draw_finger_buttons(const ui::Canvas& canvas, const runner::Run& run, Driver driver) {
    using enum input::Action;
    const ui::Rect corner = hud_layout(canvas).corner_button;
    if (run.caught()) {
        constexpr float width = 160;
        draw_hotspot_button(canvas, {corner.right() - width, corner.y, width, corner.height},
                            quick_retry_prompt.meaning, {retry});
        return;
    }
    draw_hotspot_button(canvas, corner, "", {pause});
    draw_pause_icon(canvas, corner.centre(), ui::white);
    ui::Rect strip = ui::footer(canvas.grid());
    if (run.can_skip()) {
        draw_hotspot_button(canvas, strip.take_right(120), ui::skip_prompt.meaning, {accept});
    }
    if (driver == Driver::autopilot) {
        draw_hotspot_button(canvas, strip.take_left(140), "Take over", {toggle_autopilot});
    }
}

void draw_key_prompts(const ui::Canvas& canvas, const runner::Run& run, Driver driver) {
    const ui::Rect screen = canvas.edges();
    const float footer_y = screen.bottom() - 28;
    if (driver == Driver::autopilot) {
        ui::draw_prompts(canvas, {screen.x + ui::margin, footer_y}, {{"F7", "F7", "Autopilot"}});
    }
    if (run.can_skip()) {
        ui::draw_prompts(canvas, {screen.right() - ui::margin, footer_y}, {ui::skip_prompt}, ui::Align::right);
    }
    if (run.caught()) {
        ui::draw_prompts(canvas, {screen.centre().x, footer_y}, {quick_retry_prompt}, ui::Align::centre);
    }
}

}  // namespace

Hud::Hud(const Playhead& playhead, core::EventBus& bus)
    : playhead_(&playhead),
      intro_(playhead, bus),
      stage_cards_(playhead, bus),
      pursuit_(playhead),
      panels_shown_(playhead.run.held() ? 0 : 1),
      listeners_(bus) {
    if (playhead.run.ship()) {
        ship_.emplace(playhead, bus);
    }
    listeners_.on<PlayheadCut>([this](const auto&) { pushed_by_defeat_ = 0; });
    listeners_.on<runner::BossDefeated>([this](const auto&) { pushed_by_defeat_ = 0; });
    listeners_.on<runner::Pushed>([this](const auto& push) { pushed_by_defeat_ = push.points; });
    listeners_.on<runner::BonusAwarded>([this](const auto&) { since_bonus_ = 0; });
    listeners_.on<runner::BossPhaseChanged>([this](const auto& boss) { announce_phase(boss.phase); });
    listeners_.on<runner::BossRetreated>([this](const auto&) { announce("It retreats!", ui::good); });
    listeners_.on<runner::PursuitRecovered>([this](const auto& escape) {
        announce(escape.reason == runner::Recovery::shield ? "Approved! Deadline waived" : "Deadline extended!",
                 ui::good);
    });
    listeners_.on<runner::StageStarted>([this](const auto&) {
        if (playhead_->run.elapsed() == 0 && !playhead_->run.encounter() && !ship_) {
            announce("GET READY", ui::accent);
        }
    });
    listeners_.on<runner::PowerUpCollected>([this](const auto& pickup) {
        announce(std::string(display_name(playhead_->run.rules().catalog, pickup.kind)),
                 color_of(power_up_look(playhead_->run.rules().catalog, pickup.kind)));
    });
}

void Hud::announce(std::string text, ui::Color color) {
    if (ship_) {
        ship_->announce(text, color);
    } else {
        toast_ = {std::move(text), color, 0};
    }
}

void Hud::announce_phase(int phase) {
    const runner::Run& run = playhead_->run;
    if (phase > 1 && run.encounter()) {
        since_boss_phase_ = 0;
        const bool resists = run.encounter()->phase_def().accepted_tools.size() < run.rules().catalog.tools.size();
        announce(fmt::format("Phase {}{}", phase, resists ? ": some tools fail" : ""), ui::danger);
    }
}

void Hud::update(float seconds) {
    constexpr float swap_seconds = 0.25f;
    const runner::Run& run = playhead_->run;
    panels_shown_ = core::approach(panels_shown_, run.intro().playing() || cinematic_has_screen(run) ? 0.0f : 1.0f,
                                   seconds / swap_seconds);
    pursuit_.update(seconds);
    if (ship_) {
        ship_->update(seconds);
    }
    toast_.age += seconds;
    since_bonus_ += seconds;
    since_boss_phase_ += seconds;
    const auto& fight = run.encounter();
    trailing_health_ =
        fight ? core::damp(trailing_health_, gfx::share(fight->hp(), fight->max_hp()), 0.231f, seconds) : 1;
}

void Hud::draw_toast(const ui::Canvas& canvas) const {
    const float shown = ui::presence(toast_.age, 0, 1.6f, 0.2f);
    if (shown <= 0 || toast_.text.empty()) {
        return;
    }
    const gfx::TextStyle style = ui::display(24, toast_.color, ui::Align::centre);
    const ui::Rect card =
        toast_place(canvas, canvas.width(toast_.text, style) + 36, playhead_->run.encounter().has_value());
    const ui::Canvas sheet = canvas.layer(shown, {0, 10 * (1 - ui::ease_out(toast_.age / 0.3f))});
    sheet.card(card, toast_.color);
    sheet.fitted_text(card.centre(), toast_.text, style, card.width - 16);
}

void Hud::draw_dodge_hint(const ui::Canvas& canvas) const {
    if (const std::optional<Question> question = next_question(playhead_->run)) {
        draw_timed_answer(canvas, dodge_hint_place(canvas.grid(), playhead_->run.encounter() || ship_), *question,
                          playhead_->comfort.high_contrast);
    }
}

void Hud::draw_panels(const ui::Canvas& canvas, Driver driver, std::int64_t score_to_beat, bool foot_taken) const {
    constexpr float taunt_seconds = 3;
    const runner::Run& run = playhead_->run;
    const HudLayout layout = hud_layout(canvas);
    if (!run.encounter() || !layout.boss_bar.overlaps(layout.stage)) {
        const ui::Canvas corner = canvas.layer(layout.pursuit.overlaps(layout.stage) ? 1 - pursuit_.shown() : 1);
        if (run.progress()) {
            draw_course_panel(corner, run, medals_);
        } else {
            draw_stage(corner, run);
        }
    }
    pursuit_.draw(canvas);
    draw_score(canvas, run, 1 - ui::ease_out(since_bonus_ / 0.5f), score_to_beat);
    if (run.encounter()) {
        draw_boss_bar(canvas, run, trailing_health_, ui::presence(since_boss_phase_, 0, taunt_seconds, 0.2f));
    }
    draw_toast(canvas);
    if (driver != Driver::player) {
        return;
    }
    const bool hinting = playhead_->comfort.dodge_hints;
    // Where the hints have the foot of an upright picture, they name the controls themselves.
    if (!foot_taken && (!hinting || !(run.encounter() || ship_) || !canvas.grid().upright())) {
        draw_controls(canvas.layer(controls_seconds - playhead_->seconds(run.elapsed())));
    }
    draw_dodge_hint(canvas.layer(hinting ? 1 : 0));
}

void Hud::draw(const ui::Canvas& canvas, Driver driver, std::int64_t score_to_beat, const TipCard* tips) const {
    const runner::Run& run = playhead_->run;
    if (panels_shown_ > 0) {
        const bool tip_at_foot = tips != nullptr && (tips->tip() || tips->lesson()) && tips_at_foot(canvas.grid(), run);
        draw_panels(canvas.layer(panels_shown_), driver, score_to_beat, tip_at_foot);
    }
    if (ship_) {
        ship_->draw(canvas, panels_shown_, below_score(canvas, run, score_to_beat), tips);
    }
    stage_cards_.draw(canvas);
    intro_.draw(canvas);
    draw_boss_cards(canvas, *playhead_, runner::kill_bonus(run.tuning(), run.stage().index), pushed_by_defeat_);
    if (driver == Driver::replay || run.released()) {
        return;
    }
    if (canvas.device() == input::Device::touch) {
        draw_finger_buttons(canvas, run, driver);
    } else {
        draw_key_prompts(canvas, run, driver);
    }
}

}  // namespace present
