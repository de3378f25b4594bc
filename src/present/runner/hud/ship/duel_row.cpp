#include "present/runner/hud/ship/duel_row.hpp"

#include <fmt/core.h>

#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"

namespace present {
namespace {

/// Health in a second.
double flood_healing(const runner::Run& run) {
    int risen = 0;
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        risen += run.ship()->duel->flood_age(lane) > run.tuning().flood_rise_seconds.ticks ? 1 : 0;
    }
    return risen / core::to_seconds(run.tuning().flood_heal_interval.ticks);
}

}  // namespace

void draw_duel_row(const ui::Canvas& canvas, const runner::Run& run, ui::Rect row) {
    constexpr float clock_width = 64;
    constexpr float healing_width = 190;
    constexpr float urgent_share = 0.2f;
    const runner::Encounter& fight = *run.encounter();
    const float time_left = gfx::share(fight.ticks_until_retreat(), fight.time_limit());
    canvas.meter(row.take_right(clock_width, 12).at_most(clock_width, 5), time_left,
                 time_left < urgent_share ? ui::danger : ui::muted);

    if (const double healing = flood_healing(run); healing > 0) {
        ui::Rect words = row.take_right(healing_width);
        canvas.polygon(art::heart(), words.take_left(18, 7).centre(), 9, art::cyan);
        canvas.fitted_text(words.at(0, 0.5f), fmt::format("Flood heals {:.2g}/s", healing),
                           ui::body(ui::small_text, art::cyan), words.width);
    }

    const int streak = run.ship()->duel->streak();
    const bool race = fight.phase_def().rule == runner::FightRule::race;
    std::string line = race ? "Beat it to the lock" : "Aim for the weak point";
    if (streak > 0) {
        line = fmt::format("{} streak {}", race ? "Lock" : "Weak point", streak);
    }
    const runner::Look sight{.model = race ? "padlock" : "crosshair", .color = streak > 0 ? 0xffd45eU : 0xaeb2e6U};
    draw_emblem(canvas, sight, row.take_left(22, 8).centre(), 11);
    canvas.fitted_text(row.at(0, 0.5f), line, ui::body(ui::small_text, gfx::rgb(sight.color)), row.width - 8);
}

}  // namespace present
