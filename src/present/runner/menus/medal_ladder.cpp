#include "present/runner/menus/medal_ladder.hpp"

#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/menus/medal_icons.hpp"

namespace present {
namespace {

struct MedalRung {
    referee::Medal medal;
    std::string needs;
};

/// From bronze up. One that cannot be won on this track is left out, once that is known.
std::vector<MedalRung> medal_rungs(const TrackVisit& visit) {
    using enum referee::Medal;
    std::vector<MedalRung> rungs{{bronze, "Finish"}};
    const std::optional<referee::Medals>& medals = visit.medals();
    if (!medals) {
        rungs.insert(rungs.end(), {{silver, "…"}, {gold, "…"}});
        if (!visit.track().author_run.empty()) {
            rungs.push_back({author, "…"});
        }
        return rungs;
    }
    if (medals->silver) {
        rungs.push_back({silver, grouped(*medals->silver)});
    }
    if (medals->gold) {
        rungs.push_back({gold, grouped(*medals->gold)});
    }
    if (medals->author) {
        rungs.push_back({author, grouped(std::max(*medals->author, medals->gold.value_or(0)))});
    }
    return rungs;
}

void draw_rung_medal(const ui::Canvas& canvas, ui::vec2 centre, float size, referee::Medal medal, bool won) {
    draw_medal(canvas.layer(won ? 1 : 0.3f), centre, size, medal);
    if (won) {
        const ui::vec2 corner = centre + ui::vec2(0.74f, 0.66f) * size;
        canvas.disc(corner, 9, ui::night);
        canvas.polygon(art::check_mark(), corner, 6, ui::good);
    }
}

}  // namespace

void draw_medal_list(const ui::Canvas& canvas, ui::Rect place, const TrackVisit& visit, referee::Medal held,
                     referee::Medal marked) {
    const std::vector<MedalRung> rungs = medal_rungs(visit);
    const int count = static_cast<int>(rungs.size());
    const ui::Rect list = place.at_most(place.width, 60.0f * static_cast<float>(count));
    for (int index = 0; index < count; ++index) {
        const MedalRung& rung = rungs[index];
        const bool won = rung.medal <= held;
        const ui::Color color = medal_color(rung.medal);
        ui::Rect row = list.cell(count - 1 - index, 1, count, 4);
        canvas.panel(row, rung.medal == marked ? gfx::faded(color, 0.22f) : gfx::faded(ui::well, 0.5f), 10);
        row = row.at_most(row.width - 20, row.height);
        draw_rung_medal(canvas, row.take_left(42, 10).centre(), 20, rung.medal, won);
        canvas.fitted_text(row.take_left(78).at(0, 0.5f), medal_name(rung.medal), ui::body(21, won ? color : ui::muted),
                           76);
        canvas.fitted_text(row.at(1, 0.5f), rung.needs, ui::mono(21, won ? ui::white : ui::muted, ui::Align::right),
                           row.width);
    }
}

void draw_medal_strip(const ui::Canvas& canvas, ui::Rect place, const TrackVisit& visit) {
    const std::vector<MedalRung> rungs = medal_rungs(visit);
    const int count = static_cast<int>(rungs.size());
    for (int index = 0; index < count; ++index) {
        const ui::Rect cell = place.cell(index, count, 1, 4);
        const bool won = rungs[index].medal <= visit.held();
        draw_rung_medal(canvas, cell.at(0.5f, 0.32f), 23, rungs[index].medal, won);
        canvas.fitted_text(cell.at(0.5f, 0.84f), rungs[index].needs,
                           ui::mono(ui::small_text, won ? ui::white : ui::muted, ui::Align::centre), cell.width);
    }
}

void draw_verdict(const ui::Canvas& canvas, ui::Rect place, const TrackVisit& visit) {
    const ui::vec2 right = place.at(1, 0.5f);
    if (!visit.fair()) {
        canvas.fitted_text(right, visit.medals() ? "Not proved fair" : "Judging…",
                           ui::body(ui::small_text, ui::muted, ui::Align::right), verdict_width);
        return;
    }
    draw_fair_badge(canvas, right - ui::vec2(19, 0), 21);
    canvas.fitted_text(right - ui::vec2(46, 0), "Proved fair", ui::body(20, ui::good, ui::Align::right),
                       verdict_width - 46);
}

}  // namespace present
