#include "present/runner/hud/boss_panels.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/boss/duel_moment.hpp"
#include "present/runner/camera/boss_shots.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/hud/ship/duel_row.hpp"
#include "sim/runner/boss/escalation.hpp"

namespace present {
namespace {

float title_room(const ui::Canvas& canvas) {
    return canvas.edges().width - 2 * ui::margin;
}

/// Every tool in a row across `place`, with those that the boss resists dimmed and struck through.
void draw_tools(const ui::Canvas& canvas, const runner::Run& run, ui::Rect place) {
    constexpr float icon_room = 32;
    const std::vector<runner::ToolDef>& tools = run.rules().catalog.tools;
    const gfx::TextStyle style = ui::body(ui::small_text);
    float needed = 0;
    for (const runner::ToolDef& tool : tools) {
        needed += icon_room + canvas.width(tool.name, style);
    }
    // A content pack with many tools leaves room for their icons only.
    const bool named = needed < place.width;
    const float gap = (place.width - (named ? needed : 0)) / static_cast<float>(tools.size());
    ui::vec2 pen = place.at(0, 0.5f) + ui::vec2(gap / 2, 0);
    for (int index = 0; index < std::ssize(tools); ++index) {
        const std::string_view name = named ? std::string_view(tools[index].name) : "";
        const bool accepted = run.encounter()->accepts(index);
        const ui::Canvas chip = canvas.layer(accepted ? 1 : 0.35f);
        const float width = icon_room + canvas.width(name, style);
        draw_emblem(chip, tools[index].look, pen + ui::vec2(12, 0), 12);
        chip.text(pen + ui::vec2(icon_room, 0), name, style);
        canvas.layer(accepted ? 0 : 1).fill({pen.x - 3, pen.y - 1, width + 6, 2.5f}, ui::danger);
        pen.x += gap + (named ? width : 0);
    }
}

void draw_fight_hint(const ui::Canvas& canvas, const runner::Run& run, ui::Color accent) {
    const HudLayout layout = hud_layout(canvas);
    const gfx::TextStyle style = ui::body(20, ui::white, ui::Align::centre);
    const std::string tools = run.ship() ? "Tools fly down their lane." : "Grab tools to fight back.";
    const std::string floor = "The floor shows where shots land.";
    if (canvas.grid().upright()) {
        const float width = std::min(660.0f, layout.inside.width);
        const ui::Rect card{canvas.edges().centre().x - width / 2, canvas.edges().y + 102, width,
                            run.ship() ? 82.0f : 120.0f};
        canvas.card(card, accent);
        draw_lines(canvas, {card.centre().x, card.y + 41}, {tools, floor}, style);
        if (!run.ship()) {
            draw_tools(canvas, run, {card.x + 10, card.bottom() - 44, card.width - 20, 32});
        }
        return;
    }
    // The boss fills a wide picture, so the hint keeps to the letterbox's upper bar.
    const ui::Rect strip{layout.boss_bar.x, canvas.edges().y, layout.boss_bar.width, 56};
    canvas.panel(strip, {0, 0, 0, 1});
    canvas.fitted_text({strip.centre().x, strip.y + (run.ship() ? 28.0f : 15.0f)}, tools + " " + floor, style,
                       strip.width - 24);
    if (!run.ship()) {
        draw_tools(canvas, run, {strip.x + 10, strip.y + 28, strip.width - 20, 26});
    }
}

void draw_entrance(const ui::Canvas& canvas, const Playhead& playhead) {
    const runner::BossDef& boss = playhead.run.encounter()->boss();
    const float progress = playhead.cinematic_progress();
    const PoseHold hold = pose_hold(playhead.cinematic_mode());
    const ui::Color accent = color_of(boss.look);

    ui::vec2 foot = canvas.edges().at(0.5f, 1);
    foot.y -= canvas.grid().upright() ? 70.0f : 0.0f;
    foot.y += canvas.grid().is_short() ? 20.0f : 0.0f;

    const std::string blocked =
        playhead.run.progress() ? "THE TRACK" : fmt::format("STAGE {}", playhead.run.stage().index);
    canvas.layer(ui::presence(progress, 0.03f, hold.from, 0.05f))
        .fitted_text(foot - ui::vec2(0, 130), fmt::format("WARNING: {} IS BLOCKED", blocked),
                     ui::outlined(ui::mono(28, ui::danger, ui::Align::centre)), title_room(canvas));

    const ui::Canvas title = canvas.layer(ui::presence(progress, hold.from, hold.until + 0.04f, 0.03f));
    const float slam = core::mix(1.5f, 1.0f, ui::ease_out_back((progress - hold.from) / 0.05f));
    title.fitted_text(
        foot - ui::vec2(0, 164), boss.name,
        ui::outlined(ui::display((canvas.grid().is_short() ? 60.0f : 76.0f) * slam, accent, ui::Align::centre)),
        title_room(canvas) * slam);
    const gfx::TextStyle spoken = ui::outlined(ui::mono(24, ui::white, ui::Align::centre));
    draw_lines(title, foot - ui::vec2(0, 100), title.wrapped(boss.taunt, spoken, title_room(canvas), 2), spoken);

    if (playhead.cinematic_mode() == runner::CinematicMode::intro_full) {
        draw_fight_hint(canvas.layer(ui::presence(progress, hold.until + 0.04f, 0.99f, 0.04f)), playhead.run, accent);
    }
}

void draw_defeat(const ui::Canvas& canvas, const Playhead& playhead, int bonus, int pushed) {
    constexpr float from = 0.45f;
    const float progress = playhead.cinematic_progress();
    const ui::Canvas banner = canvas.layer(ui::presence(progress, from, 0.98f, 0.06f));
    const float slam = core::mix(1.5f, 1.0f, ui::ease_out_back((progress - from) / 0.08f));
    banner.fitted_text(headline_place(canvas.grid(), 118), "RESOLVED",
                       ui::outlined(ui::display(88 * slam, ui::good, ui::Align::centre)),
                       (title_room(canvas) - 2 * ui::margin) * slam);
    draw_subtitle(banner, unicode::isolated(playhead.run.encounter()->boss().name) + "  +" + grouped(bonus));
    if (pushed > 0) {
        banner.fitted_text(headline_place(canvas.grid(), 184), "Everything pushed  +" + grouped(pushed),
                           ui::outlined(ui::display(30, ui::accent, ui::Align::centre)), title_room(canvas));
    }
}

}  // namespace

void draw_boss_bar(const ui::Canvas& canvas, const runner::Run& run, float trailing_health, float taunting) {
    const runner::Encounter& fight = *run.encounter();
    const ui::Color accent = color_of(fight.boss().look);
    const ui::Rect panel = hud_layout(canvas).boss_bar;
    const ui::Rect bar{panel.x + 18, panel.y + 38, panel.width - 36, 13};
    canvas.card(panel, accent);
    canvas.meter(bar, trailing_health, ui::white);
    canvas.panel({bar.x, bar.y, bar.width * gfx::share(fight.hp(), fight.max_hp()), bar.height}, accent);
    const std::string& taunt = fight.phase_def().taunt;
    const float spoken = taunt.empty() ? 0 : taunting;
    const int phases = fight.boss().phase_count();
    // The more there are, the smaller.
    const float pip_room = std::min(20.0f, 76 / static_cast<float>(phases));
    for (int phase = 1; phase <= phases; ++phase) {
        const auto threshold = static_cast<float>(runner::boss_phase_threshold(run.tuning(), fight.boss(), phase));
        canvas.layer(threshold < 1 ? 1 : 0).fill({bar.at(threshold, 0).x - 1.5f, bar.y, 3, bar.height}, ui::night);
        const ui::vec2 pip{bar.right() - 90 - pip_room * static_cast<float>(phases - phase), panel.y + 21};
        canvas.layer(1 - spoken)
            .polygon(gfx::circle(1, 4), pip, pip_room * (phase <= fight.phase() ? 0.425f : 0.25f),
                     phase <= fight.phase() ? accent : ui::muted);
    }
    const ui::vec2 name_place{bar.x, panel.y + 21};
    canvas.layer(1 - spoken).fitted_text(name_place, fight.boss().name, ui::display(24, accent), bar.width - 164);
    canvas.layer(spoken).fitted_text(name_place, taunt, ui::mono(20), bar.width);
    canvas.layer(1 - spoken)
        .text({bar.right(), panel.y + 21}, clock_time(std::ceil(core::to_seconds(fight.ticks_until_retreat()))),
              ui::mono(ui::small_text, ui::muted, ui::Align::right));
    if (duel_of(run) != nullptr) {
        draw_duel_row(canvas, run, {bar.x, panel.y + 54, bar.width, 30});
    } else {
        draw_tools(canvas, run, {panel.x + 6, panel.y + 54, panel.width - 12, 30});
    }
}

void draw_boss_cards(const ui::Canvas& canvas, const Playhead& playhead, int bonus, int pushed) {
    if (playhead.cinematic_mode() == runner::CinematicMode::none) {
        return;
    }
    if (playhead.run.encounter()->cinematic().is_defeat()) {
        draw_defeat(canvas, playhead, bonus, pushed);
    } else {
        draw_entrance(canvas, playhead);
    }
}

}  // namespace present
