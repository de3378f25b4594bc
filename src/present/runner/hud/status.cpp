#include "present/runner/hud/status.hpp"

#include <fmt/core.h>

#include "engine/ui/prompts.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/hud/ship/notices.hpp"
#include "present/runner/world/pickup_view.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

void draw_hearts(const ui::Canvas& canvas, const runner::Run& run, ui::vec2 first, float room) {
    const int total = run.tuning().max_hp;
    const float pitch = std::min(32.0f, room / static_cast<float>(total));
    for (int index = 0; index < total; ++index) {
        const ui::vec2 centre = first + ui::vec2(pitch * static_cast<float>(index), 0);
        const bool full = index < run.health().hp();
        canvas.polygon(art::heart(), centre, 13, full ? ui::danger : ui::muted);
        canvas.polygon(art::heart(), centre, 9.5f, full ? ui::danger : ui::night);
    }
}

void draw_effects(const ui::Canvas& canvas, const runner::Run& run, ui::Rect chip) {
    for (const runner::PowerUpDef& power_up : run.rules().catalog.power_ups) {
        const runner::EffectStatus status = run.effect(power_up.kind);
        if (!status.active) {
            continue;
        }
        const bool timed = status.total > 0;
        canvas.card(chip, color_of(power_up.look), ui::panel_fill, 10);
        draw_emblem(canvas, power_up.look, chip.at(0, 0.5f) + ui::vec2(24, 0), 13);
        if (timed) {
            const bool ending = status.remaining <= core::ticks_per_second;
            canvas.meter({chip.x + 48, chip.bottom() - 11, chip.width - 62, 5},
                         gfx::share(status.remaining, status.total), ending ? ui::danger : color_of(power_up.look));
            canvas.text({chip.right() - 14, chip.y + 16}, fmt::format("{:.1f}", core::to_seconds(status.remaining)),
                        ui::mono(ui::small_text, ending ? ui::danger : ui::muted, ui::Align::right));
        }
        canvas.fitted_text({chip.x + 48, timed ? chip.y + 16 : chip.centre().y}, power_up.name,
                           ui::body(ui::small_text), chip.width - (timed ? 110.0f : 60.0f));
        chip.y += chip.height + 6;
    }
}

/// A phone has no room for names, which the toast has just given: an icon and a bar each, a `step` apart.
void draw_effect_icons(const ui::Canvas& canvas, const runner::Run& run, ui::Rect chip, ui::vec2 step) {
    for (const runner::PowerUpDef& power_up : run.rules().catalog.power_ups) {
        const runner::EffectStatus status = run.effect(power_up.kind);
        if (!status.active) {
            continue;
        }
        const bool timed = status.total > 0;
        canvas.card(chip, color_of(power_up.look), ui::panel_fill, 10);
        draw_emblem(canvas, power_up.look, chip.at(0.5f, timed ? 0.42f : 0.5f), 16);
        if (timed) {
            canvas.meter({chip.x + 8, chip.bottom() - 12, chip.width - 16, 6},
                         gfx::share(status.remaining, status.total),
                         status.remaining <= core::ticks_per_second ? ui::danger : color_of(power_up.look));
        }
        chip.x += step.x;
        chip.y += step.y;
    }
}

/// Leftward from `first`, with no panels of their own.
void draw_effect_marks(const ui::Canvas& canvas, const runner::Run& run, ui::vec2 first) {
    for (const runner::PowerUpDef& power_up : run.rules().catalog.power_ups) {
        const runner::EffectStatus status = run.effect(power_up.kind);
        if (!status.active) {
            continue;
        }
        draw_emblem(canvas, power_up.look, first, 12);
        if (status.total > 0) {
            canvas.meter(ui::centred(first + ui::vec2(0, 16), 30, 4), gfx::share(status.remaining, status.total),
                         status.remaining <= core::ticks_per_second ? ui::danger : color_of(power_up.look));
        }
        first.x -= 36;
    }
}

constexpr float best_row_height = 34;

/// Upright, a boss bar or Ship It's commits have its place.
bool shows_score_to_beat(const ui::Canvas& canvas, const runner::Run& run, std::int64_t score_to_beat) {
    return score_to_beat > 0 && !(canvas.grid().upright() && (run.encounter() || run.ship()));
}

/// At the foot of `panel`, with a bar that fills on the way there.
void draw_score_to_beat(const ui::Canvas& canvas, ui::Rect panel, std::int64_t score, std::int64_t best) {
    const bool beaten = score > best;
    const ui::Color color = beaten ? ui::good : ui::muted;
    const ui::Rect row{panel.x + 16, panel.y + corner_panel.y - 3, panel.width - 32, best_row_height};
    const double share = std::min(static_cast<double>(score) / static_cast<double>(best), 1.0);
    canvas.meter({row.x, row.y, row.width, 3}, static_cast<float>(share), beaten ? ui::good : ui::accent);
    const float label_room = beaten ? 84 : 50;
    canvas.fitted_text(row.at(0, 0.55f), beaten ? "New best" : "Best", ui::body(ui::small_text, color), label_room);
    canvas.fitted_text(row.at(1, 0.55f), beaten ? "+" + grouped(score - best) : grouped(best),
                       ui::mono(ui::small_text, color, ui::Align::right), row.width - label_room - 4);
}

}  // namespace

float below_score(const ui::Canvas& canvas, const runner::Run& run, std::int64_t score_to_beat) {
    const HudLayout layout = hud_layout(canvas);
    const float best_row = shows_score_to_beat(canvas, run, score_to_beat) ? best_row_height : 0;
    return (canvas.grid().upright() && run.encounter() ? layout.boss_bar : layout.score).bottom() + best_row + 8;
}

void draw_score(const ui::Canvas& canvas, const runner::Run& run, float pulse, std::int64_t score_to_beat) {
    const HudLayout layout = hud_layout(canvas);
    const bool upright = canvas.grid().upright();
    const bool with_best = shows_score_to_beat(canvas, run, score_to_beat);
    ui::Rect panel = layout.score;
    panel.height += with_best ? best_row_height : 0;
    canvas.card(panel, ui::accent);
    if (with_best) {
        draw_score_to_beat(canvas, panel, run.score().points(), score_to_beat);
    }
    draw_hearts(canvas, run, {panel.x + 30, panel.y + 66}, panel.width - 120);
    if (const double multiplier = run.score().multiplier(); multiplier != 1 && !run.ship()) {
        const ui::Rect badge{panel.right() - 84, panel.y + 53, 70, 26};
        canvas.panel(badge, ui::accent, 8);
        canvas.fitted_text(badge.centre(), fmt::format("×{:.3g}", multiplier),
                           ui::mono(20, ui::night, ui::Align::centre), 64);
    }
    canvas.fitted_text({panel.x + 16, panel.y + 29}, grouped(run.score().points()),
                       ui::mono(36 + 6 * pulse, glm::mix(ui::white, ui::accent, pulse)), panel.width - 32);
    const float below = below_score(canvas, run, score_to_beat);
    if (run.ship()) {
        draw_effect_marks(canvas, run, {panel.right() - 30, panel.y + 63});
    } else if (upright || canvas.grid().is_short()) {
        draw_effect_icons(canvas, run, {panel.x, below, 58, 58}, upright ? ui::vec2(0, 64) : ui::vec2(64, 0));
    } else {
        draw_effects(canvas, run, {panel.x, below, panel.width, 42});
    }
}

void draw_stage(const ui::Canvas& canvas, const runner::Run& run) {
    const ui::Rect panel = hud_layout(canvas).stage;
    const ui::Rect inner = panel.grown(-16);
    const runner::Stage& stage = run.stage();
    const ui::Color accent = color_of(run.stage_boss().look);
    const bool running = run.phase() == runner::Phase::run;
    const double progress = run.reached_boss() ? 1 : stage.distance / std::max(stage.target, 1.0);

    canvas.card(panel, accent);
    canvas.meter({inner.x, panel.y + 42, inner.width - 18, 7}, static_cast<float>(progress), accent);
    canvas.polygon(gfx::circle(1, 4), {inner.right() - 6, panel.y + 45.5f}, 8, running ? ui::muted : accent);
    const auto row = [&](float down, const std::string& left, const gfx::TextStyle& left_style,
                         const std::string& right, gfx::TextStyle right_style) {
        const float room = std::min(canvas.width(right, right_style), 0.42f * inner.width);
        right_style.align = ui::Align::right;
        canvas.fitted_text({inner.x, panel.y + down}, left, left_style, inner.width - room - 6);
        canvas.fitted_text({inner.right(), panel.y + down}, right, right_style, room);
    };
    const gfx::TextStyle figures = ui::mono(ui::small_text, ui::muted);
    const std::string time = clock_time(core::to_seconds(run.elapsed()));
    if (run.ship()) {
        row(23, stage_title(run, "/"), ui::display(22), time, figures);
        const ui::Rect strip{inner.x, panel.y + 56, inner.width, 24};
        if (std::vector<HeldModifier> held = modifiers_held(run); !held.empty()) {
            draw_modifier_strip(canvas, strip, std::move(held));
        } else {
            canvas.fitted_text(strip.at(0, 0.5f), run.place().name, ui::body(ui::small_text, ui::muted), strip.width);
        }
        return;
    }
    row(23, fmt::format("STAGE {}", stage.index), ui::display(22), time, ui::mono(22));
    row(68, grouped(std::llround(run.tallies().distance)) + " m", figures,
        fmt::format("{:.0f} m/s", run.pace().speed()), figures);
}

void draw_marks(const ui::Canvas& canvas, runner::Marks marks) {
    const HudLayout layout = hud_layout(canvas);
    canvas.fitted_text({layout.inside.right(), canvas.edges().bottom() - 88}, listed(marks),
                       ui::outlined(ui::body(ui::small_text, ui::muted, ui::Align::right)),
                       layout.inside.width - layout.ghost.width - 8);
}

void draw_controls(const ui::Canvas& canvas) {
    using enum input::Action;
    const ui::Prompt lanes = ui::prompt_for({lane_left, lane_right}, "Change lane");
    const ui::Prompt up_and_over = ui::prompt_for({jump}, "Jump");
    const ui::Prompt down_and_under = ui::prompt_for({roll}, "Roll");
    const ui::Prompt stop{"Esc", "", "Pause", {pause}};
    const ui::vec2 foot = canvas.edges().at(0.5f, 1);
    if (canvas.grid().upright()) {
        draw_prompt_rows(canvas, foot - ui::vec2(0, 26), {up_and_over, down_and_under, lanes, stop}, 2);
    } else {
        draw_prompt_rows(canvas, foot - ui::vec2(0, 44), {lanes, up_and_over, down_and_under, stop}, 4);
    }
}

}  // namespace present
