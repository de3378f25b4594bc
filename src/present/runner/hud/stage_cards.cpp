#include "present/runner/hud/stage_cards.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

/// It leaves the middle to the doorway and Hoppy's flourish: beside them if there is room, and otherwise above.
ui::Rect clear_card_place(const ui::Grid& grid) {
    constexpr ui::vec2 size{372, 224};
    const ui::Rect edges = grid.edges();
    if (grid.upright()) {
        return {edges.centre().x - size.x / 2, edges.y + 104, size.x, size.y};
    }
    return {edges.x + ui::margin, edges.y + (grid.is_short() ? 80.0f : 120.0f), size.x, size.y};
}

}  // namespace

StageCards::StageCards(const Playhead& playhead, core::EventBus& bus) : playhead_(&playhead), listeners_(bus) {
    listeners_.on<runner::StageStarted>([this](const auto&) {
        stage_began_ = playhead_->run.elapsed();
        tools_used_ = 0;
        seen_whole_ = true;
    });
    listeners_.on<PlayheadCut>([this](const auto&) {
        seen_whole_ = false;
        outcome_.reset();
    });
    listeners_.on<runner::ToolCollected>([this](const auto&) { ++tools_used_; });
    listeners_.on<runner::BossDefeated>([this](const auto& boss) { outcome_ = Outcome{"Boss defeated", boss.bonus}; });
    listeners_.on<runner::BossRetreated>(
        [this](const auto& boss) { outcome_ = Outcome{"Boss outlasted", boss.bonus}; });
    listeners_.on<runner::StageCleared>(
        [this](const auto&) { stage_lasted_ = playhead_->run.elapsed() - stage_began_; });
}

float StageCards::banner_presence() const {
    const runner::Run& run = playhead_->run;
    if (run.phase() != runner::Phase::run || run.ship()) {
        return 0;
    }
    constexpr double usual_seconds = 2.3;
    const double allowed =
        run.tuning().stage_banner_clear_seconds.seconds - run.tuning().stage_banner_reaction_seconds.seconds;
    const float age = playhead_->seconds(run.stage().phase_clock);
    return ui::presence(age, 0, static_cast<float>(std::min(usual_seconds, allowed)), 0.3f);
}

void StageCards::draw(const ui::Canvas& canvas) const {
    if (banner_presence() > 0) {
        draw_banner(canvas);
    }
    if (playhead_->run.phase() == runner::Phase::stage_clear && !playhead_->run.ship()) {
        draw_clear_card(canvas);
    }
}

void StageCards::draw_banner(const ui::Canvas& canvas) const {
    const runner::Run& run = playhead_->run;
    const float shown = banner_presence();
    const ui::Color accent = color_of(run.stage_boss().look);
    const ui::Canvas sheet = canvas.layer(shown);
    const bool upright = canvas.grid().upright();
    // Above the horizon, where the stage's first hazards appear.
    const ui::vec2 top = canvas.edges().at(0.5f, 0) + ui::vec2(0, upright ? 280 : 96);
    // The effect timers hang below the score, at this height.
    const float widest = std::min(420.0f, canvas.edges().width / 2 - ui::margin - (upright ? 56 : corner_panel.x));
    const float reach = shown * widest;
    const auto wings = [&](float down, float height, ui::Color color) {
        sheet.fade_across({top.x - reach, top.y + down, reach, height}, ui::Color(0), color);
        sheet.fade_across({top.x, top.y + down, reach, height}, color, ui::Color(0));
    };
    wings(2, 98, gfx::faded(ui::night, 0.95f));
    wings(0, 3, accent);
    wings(100, 3, accent);
    const float slide = 70 * (1 - shown);
    sheet.fitted_text(top + ui::vec2(-slide, 38), fmt::format("STAGE {}", run.stage().index),
                      ui::outlined(ui::display(54, ui::white, ui::Align::centre)), 2 * widest);
    sheet.fitted_text(top + ui::vec2(slide, 80), run.place().name,
                      ui::outlined(ui::mono(24, accent, ui::Align::centre)), 2 * widest);
}

void StageCards::draw_clear_card(const ui::Canvas& canvas) const {
    const runner::Run& run = playhead_->run;
    const float age = playhead_->seconds(run.stage().phase_clock);
    const float shown = ui::presence(age, 0, static_cast<float>(run.tuning().stage_clear_seconds.seconds), 0.3f);
    const ui::Canvas sheet = canvas.layer(shown, {0, 24 * (1 - shown)});
    const ui::Rect card = clear_card_place(canvas.grid());
    sheet.card(card, ui::good, ui::panel_fill, 16);
    sheet.fitted_text({card.centre().x, card.y + 40}, fmt::format("STAGE {} CLEAR", run.stage().index),
                      ui::display(40, ui::good, ui::Align::centre), card.width - 40);

    const std::string unseen = "…";
    const std::array<std::pair<const char*, std::string>, 4> rows{{
        {"Time", seen_whole_ ? clock_time(core::to_seconds(stage_lasted_)) : unseen},
        {"Tools used", seen_whole_ ? grouped(tools_used_) : unseen},
        {outcome_ ? outcome_->label : "Boss bonus", outcome_ ? '+' + grouped(outcome_->bonus) : unseen},
        {"Stage bonus", '+' + grouped(runner::stage_clear_bonus(run.tuning(), run.stage().index))},
    }};
    float order = 0;
    for (const auto& [label, value] : rows) {
        const ui::Canvas row = sheet.layer(ui::ease_out((age - 0.15f * order) / 0.3f), {0, 34 * order});
        row.text({card.x + 24, card.y + 90}, label, ui::body(22, ui::muted));
        row.text({card.right() - 24, card.y + 90}, value,
                 ui::mono(24, value[0] == '+' ? ui::accent : ui::white, ui::Align::right));
        order += 1;
    }
}

}  // namespace present
