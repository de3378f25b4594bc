#include "present/runner/menus/track_outcome.hpp"

#include <fmt/format.h>

#include "engine/ui/ease.hpp"
#include "engine/unicode/direction.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/hud/answer_icons.hpp"

namespace present {
namespace {

std::string track_standing(const recording::RunRecorder& recorder, std::int64_t score, std::int64_t best) {
    if (!recorder.ranked()) {
        return "Unranked: " + listed(recorder.replay().marks);
    }
    if (!recorder.result()->placement.status.ok()) {
        return "The score could not be saved";
    }
    if (best == 0) {
        return "This is now the score to beat";
    }
    if (score == best) {
        return "Level with your best";
    }
    return fmt::format("{} {} your best, {}", grouped(std::abs(score - best)), score > best ? "past" : "short of",
                       grouped(best));
}

void draw_track_figures(const ui::Canvas& canvas, ui::Rect place, const runner::Tallies& tallies) {
    const std::array<std::pair<const char*, int>, 4> figures{{{"Pushed", tallies.commits_pushed},
                                                              {"Lost", tallies.commits_lost},
                                                              {"Trails", tallies.whole_trails},
                                                              {"Hits", tallies.hits_taken}}};
    for (int index = 0; index < std::ssize(figures); ++index) {
        const ui::Rect cell = place.cell(index, static_cast<int>(figures.size()), 1, 6);
        canvas.panel(cell, gfx::faded(ui::well, 0.5f), 10);
        canvas.fitted_text(cell.at(0.5f, 0.32f), grouped(figures[index].second),
                           ui::mono(24, ui::white, ui::Align::centre), cell.width - 8);
        canvas.fitted_text(cell.at(0.5f, 0.74f), figures[index].first,
                           ui::body(ui::small_text, ui::muted, ui::Align::centre), cell.width - 8);
    }
}

void draw_course_flag(const ui::Canvas& canvas, ui::vec2 foot, ui::Color color) {
    canvas.fill({foot.x - 1, foot.y - 24, 2, 24}, color);
    canvas.polygon({{0, -0.6}, {1.5, 0}, {0, 0.6}}, foot - ui::vec2(0, 18), 10, color);
}

/// The course from start to finish, with its checkpoints, filled as far as `share`.
void draw_course_run(const ui::Canvas& canvas, ui::Rect bar, const runner::Run& run, float share) {
    constexpr float square = 6;
    const runner::TrackLayout& layout = *run.progress()->layout();
    const ui::Rect line = bar.take_right(3 * square, 4);
    canvas.meter(bar, share, ui::accent);
    for (const int item : layout.items_of(runner::ItemKind::checkpoint)) {
        const float at = gfx::share(layout.timing(item).from, layout.length());
        draw_course_flag(canvas, bar.at(at, 0), at <= share ? ui::good : gfx::faded(ui::muted, 0.5f));
    }
    for (int cell = 0; cell < 15; ++cell) {
        const ui::Rect flag{line.x, line.bottom() - 5 * square, line.width, 5 * square};
        canvas.fill(flag.cell(cell, 3, 5, 0), cell % 2 == 0 ? ui::white : ui::well);
    }
    canvas.disc(bar.at(share, 0.5f), 13, ui::night);
    for (const gfx::Outline& stroke : art::cross_mark()) {
        canvas.polygon(stroke, bar.at(share, 0.5f), 9, ui::danger);
    }
}

}  // namespace

void draw_track_finish(const ui::Canvas& canvas, ui::Rect place, const RunReport& report,
                       const recording::RunRecorder& recorder, float age) {
    const std::int64_t score = report.run().score().points();
    const bool beaten = recorder.ranked() && score > report.score_to_beat();
    const bool saved = recorder.result()->placement.status.ok();
    const ui::Rect headline = place.take_top(44);
    canvas.text(headline.at(0, 0.5f), "FINISHED", ui::display(30, ui::good));
    if (beaten && report.score_to_beat() > 0) {
        canvas.layer(ui::ease_out((age - score_count_seconds) / 0.2f))
            .text(headline.at(1, 0.5f), "NEW BEST!", ui::display(26, ui::accent, ui::Align::right));
    }
    const double counted = static_cast<double>(score) * ui::ease_out(age / score_count_seconds);
    canvas.fitted_text(place.take_top(80).at(0, 0.5f), grouped(std::llround(counted)), ui::display(76), place.width);
    const ui::Color ink = beaten ? ui::accent : ui::muted;
    canvas.fitted_text(place.take_top(34, 8).at(0, 0.5f), track_standing(recorder, score, report.score_to_beat()),
                       ui::body(20, saved ? ink : ui::danger), place.width);
    draw_track_figures(canvas, place.take_top(68), report.run().tallies());
}

void draw_track_catch(const ui::Canvas& canvas, ui::Rect place, const RunReport& report, bool high_contrast,
                      float age) {
    const runner::Run& run = report.run();
    const float share = gfx::share(run.elapsed(), run.progress()->layout()->length());
    const float shown = share * ui::ease_out(age / 0.4f);
    canvas.text(place.take_top(44).at(0, 0.5f), "CAUGHT", ui::display(30, ui::danger));

    ui::Rect figures = place.take_top(80, 26);
    const std::string percent = fmt::format("{}%", std::min(static_cast<int>(100 * shown), 99));
    canvas.fitted_text(figures.take_left(190, 8).at(0, 0.5f), percent, ui::display(76), 190);
    const std::int64_t best = report.score_to_beat();
    canvas.fitted_text(figures.at(1, 0.32f), "Score " + grouped(run.score().points()),
                       ui::body(22, ui::white, ui::Align::right), figures.width);
    canvas.fitted_text(figures.at(1, 0.7f), best > 0 ? "Best " + grouped(best) : "Finish to be ranked",
                       ui::body(ui::small_text, ui::muted, ui::Align::right), figures.width);
    draw_course_run(canvas, place.take_top(10, 20), run, shown);

    if (const std::optional<RunReport::Hit>& hit = report.last_hit()) {
        const std::string line = fmt::format("Hit by {}. {}", unicode::isolated(hit->name), advice_for(hit->answer));
        draw_answer_icon(canvas, place.take_left(28, 10).at(0.5f, 0) + ui::vec2(0, 13), 14, hit->answer, high_contrast);
        for (const std::string& part : canvas.wrapped(line, ui::body(20), place.width, 2)) {
            canvas.text(place.take_top(26).at(0, 0.5f), part, ui::body(20));
        }
    }
}

}  // namespace present
