#include "present/runner/hud/course/course_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/course/course_moment.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "present/runner/menus/medal_icons.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace present {
namespace {

float share_of_course(const runner::TrackLayout& layout, core::Ticks tick) {
    return core::saturate(gfx::share(tick, layout.length()));
}

void draw_chequered_mark(const ui::Canvas& canvas, ui::Rect place) {
    constexpr int rows = 4;
    constexpr int columns = 3;
    canvas.fill(place.grown(1.5f), ui::white);
    for (int cell = 0; cell < rows * columns; cell += 2) {
        canvas.fill(place.cell(cell, columns, rows, 0), ui::night);
    }
}

/// A boss is a band with a diamond on it, and a checkpoint is a flag, which is hollow until it has been passed.
void draw_course_bar(const ui::Canvas& canvas, const runner::Run& run, ui::Rect row) {
    const runner::TrackLayout& layout = layout_of(run);
    draw_chequered_mark(canvas, row.take_right(12, 5).at_most(12, 16));
    const ui::Rect bar = row.at_most(row.width, 6);
    const auto place_of = [&](core::Ticks tick) { return bar.at(share_of_course(layout, tick), 0.5f); };
    canvas.meter(bar, share_of_course(layout, run.elapsed()), ui::accent);
    for (const int item : layout.items_of(runner::ItemKind::boss)) {
        const runner::BossDef* boss = runner::boss_named(run.rules().catalog, layout.def().items[item].id);
        const auto [from, until] = layout.timing(item);
        const ui::Color color = boss != nullptr && run.elapsed() < until ? color_of(boss->look) : ui::muted;
        const ui::vec2 middle = place_of((from + until) / 2);
        canvas.fill(ui::centred(middle, place_of(until).x - place_of(from).x, bar.height), gfx::faded(color, 0.6f));
        canvas.polygon(gfx::circle(1, 4), middle, 9.5f, ui::night);
        canvas.polygon(gfx::circle(1, 4), middle, 7, color);
    }
    const gfx::Outline pennant{{0, -1}, {1.7, 0}, {0, 1}};
    for (const int item : layout.items_of(runner::ItemKind::checkpoint)) {
        const core::Ticks tick = layout.timing(item).from;
        const bool passed = tick <= run.elapsed();
        const ui::vec2 foot = place_of(tick);
        canvas.fill({foot.x - 1, foot.y - 14, 2, 17}, passed ? ui::good : ui::white);
        canvas.polygon(pennant, foot - ui::vec2(0, 10), 5, passed ? ui::good : ui::white);
        canvas.layer(passed ? 0 : 1).polygon(pennant, foot - ui::vec2(-1.2f, 10), 2.6f, ui::night);
    }
    canvas.disc(place_of(run.elapsed()), 7, ui::night);
    canvas.disc(place_of(run.elapsed()), 5, ui::white);
}

void draw_medal_goal(const ui::Canvas& canvas, const referee::Medals& medals, std::int64_t score, ui::Rect row) {
    const std::optional<MedalGoal> next = next_medal(medals, score);
    const referee::Medal medal = next ? next->medal : medals.earned_by(score);
    draw_medal(canvas, row.take_left(24, 5).centre(), 12, medal);
    const std::string needed = next ? grouped(next->score) : "Finish";
    const gfx::TextStyle figures = ui::mono(ui::small_text, next ? ui::white : ui::good, ui::Align::right);
    const float room = std::min(canvas.width(needed, figures), 0.6f * row.width);
    canvas.fitted_text(row.take_right(room, 4).at(1, 0.5f), needed, figures, room);
    canvas.fitted_text(row.at(0, 0.5f), medal_name(medal), ui::body(ui::small_text, medal_color(medal)), row.width);
}

}  // namespace

std::optional<MedalGoal> next_medal(const referee::Medals& medals, std::int64_t score) {
    std::optional<MedalGoal> next;
    for (const std::optional<std::int64_t>& needed : {medals.silver, medals.gold, medals.author}) {
        if (needed && medals.earned_by(*needed) > medals.earned_by(score) && (!next || *needed < next->score)) {
            next = MedalGoal{medals.earned_by(*needed), *needed};
        }
    }
    return next;
}

void draw_course_panel(const ui::Canvas& canvas, const runner::Run& run, const std::optional<referee::Medals>& medals) {
    const runner::TrackLayout& layout = layout_of(run);
    const ui::Rect panel = hud_layout(canvas).stage;
    const ui::Rect inner = panel.grown(-16);
    const core::Ticks left = std::max(layout.length() - run.elapsed(), 0);
    canvas.card(panel, ui::accent);
    canvas.text({inner.x, panel.y + 19}, fmt::format("{}%", 100 * (layout.length() - left) / layout.length()),
                ui::display(22));
    canvas.text({inner.right(), panel.y + 19}, clock_time(std::ceil(core::to_seconds(left))),
                ui::mono(ui::small_text, ui::muted, ui::Align::right));
    draw_course_bar(canvas, run, {inner.x, panel.y + 37, inner.width, 20});
    const ui::Rect row{inner.x, panel.y + 59, inner.width, 24};
    if (medals) {
        draw_medal_goal(canvas, *medals, run.score().points(), row);
        return;
    }
    const std::size_t checkpoints = layout.items_of(runner::ItemKind::checkpoint).size();
    const std::string words = checkpoints > 0
                                  ? fmt::format("Checkpoint {}/{}", run.progress()->checkpoints_passed(), checkpoints)
                                  : run.place().name;
    canvas.fitted_text(row.at(0, 0.5f), words, ui::body(ui::small_text, ui::muted), row.width);
}

}  // namespace present
