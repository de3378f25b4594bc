#include "present/runner/ending/release_notes.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/ending/celebration.hpp"
#include "present/runner/ending/route_graph.hpp"

namespace present {
namespace {

constexpr int grade_count = static_cast<int>(spellings(runner::Grade{}).size());

void draw_grade_seal(const ui::Canvas& canvas, ui::Rect place, runner::Grade grade, float age, bool still) {
    constexpr float stamping_seconds = 0.25f;
    const ui::vec2 centre = place.centre();
    const float rest = std::min(place.width, place.height) / 2;
    const float radius = rest * (still ? 1 : core::mix(1.5f, 1.0f, ui::ease_out_back(age / stamping_seconds)));
    canvas.ring(centre, 0.86f * rest, 2, ui::well);
    const ui::Canvas seal = canvas.layer(core::saturate(age / stamping_seconds));
    seal.polygon(art::star(20, 0.89f), centre, radius, color_of(grade));
    seal.disc(centre, 0.79f * radius, ui::night);
    seal.ring(centre, 0.72f * radius, 2, color_of(grade));
    seal.text(centre - ui::vec2(0.03f * radius, 0), core::name_of(grade),
              ui::outlined(ui::display(1.12f * radius, color_of(grade), ui::Align::centre)));
}

/// A bar for each grade, which fills on the way to the next.
void draw_grade_ladder(const ui::Canvas& canvas, ui::Rect place, const runner::Tuning& tuning, double score) {
    const runner::Numbers& needs = tuning.grade_scores;
    const int rungs = std::min(static_cast<int>(needs.size()) + 1, grade_count);
    for (int rung = 0; rung < rungs; ++rung) {
        const double from = rung == 0 ? 0 : needs[rung - 1];
        const double share = core::ramp(score, from, rung + 1 < rungs ? needs[rung] : from);
        const auto grade = static_cast<runner::Grade>(rung);
        ui::Rect cell = place.cell(rung, rungs, 1, 5);
        canvas.meter(cell.take_top(8, 4), static_cast<float>(share), color_of(grade));
        canvas.text(cell.at(0, 0.5f), core::name_of(grade),
                    ui::display(18, score >= from ? color_of(grade) : ui::muted));
    }
}

}  // namespace

ui::Color color_of(runner::Grade grade) {
    return std::array{ui::muted, art::cyan, ui::good, ui::accent, gfx::rgb(0xffd45e)}[static_cast<std::size_t>(grade)];
}

std::string next_grade_line(const runner::Tuning& tuning, const runner::Summary& summary) {
    const auto grade = static_cast<int>(summary.grade);
    if (grade + 1 >= grade_count || grade >= std::ssize(tuning.grade_scores)) {
        return "There is no higher grade";
    }
    const auto next = static_cast<runner::Grade>(grade + 1);
    const auto needed = static_cast<std::int64_t>(std::ceil(tuning.grade_scores[grade]));
    return fmt::format("{} more for {} {}", grouped(needed - summary.score), next >= runner::Grade::a ? "an" : "a",
                       core::name_of(next));
}

float grade_stamped_at(const runner::Run& run) {
    return route_graph_seconds(run) + 0.15f;
}

void draw_release_notes(const ui::Canvas& canvas, ui::Rect room, const runner::Run& run, float age, bool still) {
    const runner::Summary summary = run.summary();
    const bool upright = canvas.grid().upright();
    const float stamped_for = age - grade_stamped_at(run);
    const double counted = static_cast<double>(summary.score) * core::smoothstep(age / route_graph_seconds(run));

    ui::Rect column = upright ? room.take_top(252, 22) : room.take_left(0.37f * room.width, 48);
    const ui::Rect heading = column.take_top(76, 6);
    canvas.fitted_text(heading.at(0.5f, 0.3f), release_headline, ui::display(46, ui::accent, ui::Align::centre),
                       heading.width);
    canvas.fitted_text(heading.at(0.5f, 0.82f),
                       fmt::format("Severity {}  ·  {}", summary.severity, clock_time(summary.duration())),
                       ui::body(20, ui::muted, ui::Align::centre), heading.width);

    constexpr float figures_height = 146;
    ui::Rect seal = upright ? column.take_left(column.height, 20) : column.take_top(column.height - figures_height);
    draw_grade_seal(canvas, seal.grown(upright ? 0 : -10).at_most(240, 240), summary.grade, stamped_for, still);
    column = column.at_most(column.width, figures_height);
    canvas.fitted_text(column.take_top(66, 6).centre(), grouped(std::llround(counted)),
                       ui::display(56, ui::white, ui::Align::centre), column.width);
    draw_grade_ladder(canvas, column.take_top(36, 6), run.tuning(), counted);
    canvas.layer(ui::ease_out(stamped_for / 0.4f))
        .fitted_text(column.centre(), next_grade_line(run.tuning(), summary),
                     ui::body(22, ui::white, ui::Align::centre), column.width);

    draw_route_graph(canvas, room, run, age);
}

}  // namespace present
