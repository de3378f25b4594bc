#include "present/menus/tracks/track_cards.hpp"

#include <fmt/core.h>

#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/editor/preview/track_strip.hpp"
#include "present/runner/menus/medal_icons.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr float details_line = 25;
constexpr float remark_line = 22;

void draw_whole_strip(const ui::Canvas& canvas, const TrackEntry& entry, ui::Rect place, bool high_contrast) {
    const runner::TrackDef& track = entry.track->def();
    draw_track_strip(canvas, entry.rules->catalog, track.items, 0, track.length, place, high_contrast);
}

std::string place_name_of(const TrackEntry& entry) {
    return unicode::isolated(runner::place_named(entry.rules->catalog, entry.track->def().place).name);
}

std::string remark_on_track(const TrackEntry& entry) {
    if (!entry.playable()) {
        return entry.track ? "It cannot be played here" : "Its file cannot be read";
    }
    if (!entry.idea.empty()) {
        return unicode::isolated(entry.idea);
    }
    const std::string& author = entry.track->def().author;
    return author.empty() || entry.shelf == saves::Shelf::drafts ? place_name_of(entry)
                                                                 : "by " + unicode::isolated(author);
}

void draw_trouble_mark(const ui::Canvas& canvas, ui::vec2 centre, float radius) {
    canvas.polygon({{-1, -0.8f}, {1, -0.8f}, {0, 1}}, centre, radius, ui::danger);
    canvas.fill(ui::centred(centre + ui::vec2(0, -0.02f * radius), 0.18f * radius, 0.62f * radius), ui::night);
    canvas.disc(centre + ui::vec2(0, 0.52f * radius), 0.11f * radius, ui::night);
}

/// As many lines as `room` holds. They are cut off its top.
void draw_track_passage(const ui::Canvas& canvas, ui::Rect& room, const std::string& words, ui::Color color) {
    const gfx::TextStyle style = ui::body(19, color);
    const int most = std::max(static_cast<int>(room.height / details_line), 1);
    for (const std::string& line : canvas.wrapped(words, style, room.width, most)) {
        canvas.text(room.take_top(details_line).at(0, 0.5f), line, style);
    }
}

std::string words_of_verdict(const referee::Judgement* verdict) {
    if (verdict == nullptr) {
        return "The referee is playing it through, here on this device.";
    }
    if (verdict->faults.empty()) {
        return "The referee has found a way through that a person can take.";
    }
    const referee::TrackFault& first = verdict->faults.front();
    return fmt::format("At {}: {}", clock_time(core::to_seconds(first.at)), first.cause);
}

std::string score_for_medal(referee::Medal medal, const referee::Judgement* verdict) {
    if (medal == referee::Medal::bronze) {
        return "Finish";
    }
    if (verdict == nullptr) {
        return "···";
    }
    const referee::Medals medals = verdict->medals.value_or(referee::Medals());
    const std::array scores{medals.silver, medals.gold, medals.author};
    const std::optional<std::int64_t> score = scores.at(static_cast<std::size_t>(medal) - 2);
    return score ? grouped(*score) : "None";
}

void draw_medal_targets(const ui::Canvas& canvas, ui::Rect row, const TrackDetails& details) {
    constexpr int count = 4;
    const bool named = row.height > 80;
    for (int index = 0; index < count; ++index) {
        const auto medal = static_cast<referee::Medal>(index + 1);
        const std::string score = score_for_medal(medal, details.verdict);
        const bool won = details.standing.medal >= medal && score != "None";
        ui::Rect cell = row.cell(index, count, 1, 6);
        canvas.panel(cell, gfx::faded(ui::well, won ? 1 : 0.45f), 10);
        cell = cell.grown(-3);
        canvas.fitted_text(cell.take_bottom(24).centre(), score, ui::mono(19, ui::white, ui::Align::centre),
                           cell.width);
        if (named) {
            canvas.fitted_text(cell.take_bottom(24).centre(), medal_name(medal),
                               ui::body(ui::small_text, ui::muted, ui::Align::centre), cell.width);
        }
        const float radius = 0.42f * cell.height;
        draw_medal(canvas.layer(score == "None" ? 0.3f : 1), cell.centre(), radius, medal);
        if (won) {
            const ui::vec2 corner = cell.centre() + ui::vec2(radius + 12, 0);
            canvas.polygon(art::check_mark(), corner, 8, ui::good);
        }
    }
}

void draw_badge_and_best(const ui::Canvas& canvas, ui::Rect row, const TrackDetails& details) {
    const ui::Rect best = row.take_right(0.42f * row.width, 8);
    canvas.fitted_text(best.at(1, 0.5f), details.standing.best ? "Best " + grouped(*details.standing.best) : "No score",
                       ui::mono(20, details.standing.best ? ui::white : ui::muted, ui::Align::right), best.width);
    const ui::vec2 mark = row.take_left(30, 6).centre();
    if (details.verdict == nullptr) {
        canvas.ring(mark, 11, 3, ui::muted);
        canvas.fitted_text(row.at(0, 0.5f), "Checking", ui::display(21, ui::muted), row.width);
    } else if (details.verdict->fair()) {
        draw_fair_badge(canvas, mark, 14);
        canvas.fitted_text(row.at(0, 0.5f), "Proved fair", ui::display(21, ui::good), row.width);
    } else {
        draw_trouble_mark(canvas, mark, 14);
        canvas.fitted_text(row.at(0, 0.5f), "Not proved fair", ui::display(21, ui::danger), row.width);
    }
}

void draw_track_heading(const ui::Canvas& canvas, ui::Rect& room, const TrackDetails& details) {
    const TrackEntry& entry = *details.entry;
    const bool tight = room.height < 330;
    if (!details.kicker.empty() && !tight) {
        canvas.fitted_text(room.take_top(26).at(0, 0.5f), details.kicker, ui::body(19, ui::muted), room.width);
    }
    const ui::Rect title = room.take_top(tight ? 38 : 46);
    if (entry.track && !entry.track->def().author.empty()) {
        const std::string by = "by " + unicode::isolated(entry.track->def().author);
        canvas.fitted_text(room.take_top(details_line).at(0, 0.5f), by, ui::body(20), room.width);
    }
    canvas.fitted_text(title.at(0, 0.48f), unicode::isolated(entry.name()), ui::display(tight ? 30 : 36, ui::accent),
                       title.width);
    if (entry.playable()) {
        const runner::TrackDef& track = entry.track->def();
        canvas.fitted_text(
            room.take_top(details_line, tight ? 2 : 8).at(0, 0.5f),
            fmt::format("{} · {} m/s · {}", clock_time(track.seconds()), track.speed, place_name_of(entry)),
            ui::body(ui::small_text, ui::muted), room.width);
    }
}

/// With the track's length beneath it. The one to play next has no medal, and says so in its place.
void draw_row_medal(const ui::Canvas& canvas, ui::Rect place, const TrackRow& row) {
    if (row.entry->track) {
        canvas.fitted_text(place.take_bottom(22).at(0.5f, 0.45f), clock_time(row.entry->track->def().seconds()),
                           ui::mono(ui::small_text, ui::muted, ui::Align::centre), place.width - 10);
    }
    if (!row.entry->playable()) {
        draw_trouble_mark(canvas, place.centre(), 18);
    } else if (row.up_next) {
        canvas.panel(place.at_most(place.width, 30), ui::good, 15);
        canvas.fitted_text(place.centre(), "NEXT", ui::display(ui::small_text, ui::night, ui::Align::centre), 56);
    } else {
        draw_medal(canvas, place.centre(), std::min(0.46f * place.height, 27.0f), row.medal);
    }
}

}  // namespace

void draw_track_row(const ui::Canvas& canvas, ui::Rect place, const TrackRow& row) {
    const TrackEntry& entry = *row.entry;
    canvas.mark_target(place);
    if (row.focused) {
        canvas.panel(place.grown(3), ui::accent, 15);
    }
    canvas.card(place, row.focused ? ui::white : ui::muted, row.focused ? gfx::rgb(0x2f337e) : gfx::rgb(0x181a48));
    ui::Rect room = place.at_most(place.width - 20, place.height - (place.height > 96 ? 12.0f : 8.0f));
    draw_row_medal(canvas, room.take_left(66, 10).at_most(66, 84), row);
    room.take_right(2);
    ui::Rect title = room.take_top(place.height > 96 ? 32 : 28);
    const gfx::TextStyle style = ui::body(ui::small_text, row.focused ? ui::white : ui::muted);
    const std::vector<std::string> lines =
        canvas.wrapped(remark_on_track(entry), style, room.width, room.height >= 2 * remark_line ? 2 : 1);
    // The strip lies below the words if they leave it room, and otherwise beside the title.
    const float spare = room.height - remark_line * static_cast<float>(lines.size());
    if (entry.playable() && spare >= 18) {
        draw_whole_strip(canvas, entry, room.take_bottom(spare - 2, 2).at_most(place.width, 32), row.high_contrast);
    } else if (entry.playable()) {
        draw_whole_strip(canvas, entry, title.take_right(0.38f * title.width, 8).at_most(place.width, 24),
                         row.high_contrast);
    }
    canvas.fitted_text(title.at(0, 0.52f), unicode::isolated(entry.name()), ui::display(23), title.width);
    for (const std::string& line : lines) {
        canvas.text(room.take_top(remark_line).at(0, 0.5f), line, style);
    }
}

void draw_track_details(const ui::Canvas& canvas, ui::Rect room, const TrackDetails& details) {
    const TrackEntry& entry = *details.entry;
    const bool tight = room.height < 330;
    draw_track_heading(canvas, room, details);
    if (!entry.playable()) {
        ui::Rect line = room.take_top(40, 4);
        draw_trouble_mark(canvas, line.take_left(30, 6).centre(), 14);
        canvas.fitted_text(line.at(0, 0.5f), remark_on_track(entry), ui::display(21, ui::danger), line.width);
        draw_track_passage(canvas, room, entry.fault, ui::white);
        return;
    }
    draw_medal_targets(canvas, room.take_bottom(tight ? 60 : 98, tight ? 4 : 8), details);
    // The idea and the verdict's words share their lines, so that nothing moves when the verdict comes.
    const float badge_height = tight ? 32 : 40;
    const float spare = room.height - badge_height - (tight ? 26.0f : 54.0f);
    const float most_lines = tight && !entry.idea.empty() ? 2 : 3;
    const float words_height = details_line * std::clamp(std::floor(spare / details_line), 1.0f, most_lines);
    const bool unfair = details.verdict != nullptr && !details.verdict->fair();
    if (entry.idea.empty() || unfair) {
        ui::Rect words = room.take_bottom(words_height);
        draw_track_passage(canvas, words, words_of_verdict(details.verdict), unfair ? ui::white : ui::muted);
    } else {
        ui::Rect words = room.take_top(words_height, 2);
        draw_track_passage(canvas, words, unicode::isolated(entry.idea), ui::white);
    }
    draw_badge_and_best(canvas, room.take_bottom(badge_height, 2), details);
    draw_whole_strip(canvas, entry, room.at_most(room.width, 72), details.high_contrast);
}

void draw_bare_track(const ui::Canvas& canvas, ui::Rect place) {
    constexpr int dashes = 14;
    constexpr int squares = 6;
    canvas.panel(place, ui::night, 10);
    ui::Rect road = place.grown(-8);
    const float square = road.height / squares;
    const ui::Rect finish = road.take_right(2 * square, 10);
    for (int index = 0; index < 2 * squares; ++index) {
        canvas.fill(finish.cell(index, 2, squares, 0), (index + index / 2) % 2 == 0 ? ui::white : ui::well);
    }
    canvas.fill(road.take_left(4, 10), ui::good);
    for (int index = 0; index < 2 * dashes; ++index) {
        const ui::vec2 centre =
            road.at(gfx::share(2 * (index % dashes) + 1, 2 * dashes), gfx::share(1 + index / dashes, 3));
        canvas.fill(ui::centred(centre, 0.5f * road.width / dashes, 2), ui::well);
    }
    for (const auto& [across, color] : {std::pair(0.1f, ui::accent), {0.16f, gfx::faded(ui::accent, 0.4f)}}) {
        canvas.polygon({{-0.55f, -0.9f}, {1, 0}, {-0.55f, 0.9f}}, road.at(across, 0.5f), 0.13f * road.height, color);
    }
}

}  // namespace present
