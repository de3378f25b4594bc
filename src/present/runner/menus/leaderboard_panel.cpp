#include "present/runner/menus/leaderboard_panel.hpp"

#include <fmt/core.h>

#include "present/common/formatting.hpp"

namespace present {
namespace {

constexpr float board_inset = 16;

void draw_entry(const ui::Canvas& canvas, ui::Rect row, const saves::LeaderboardEntry& entry, bool own) {
    const ui::Color ink = own ? ui::night : ui::white;
    const float y = row.centre().y;
    const bool room_for_time = row.width > 420;
    const float score_right = row.right() - (room_for_time ? 96.0f : 12.0f);
    const std::string score = grouped(entry.score);
    const gfx::TextStyle score_style = ui::mono(21, ink, ui::Align::right);
    const float score_width = std::min(canvas.width(score, score_style), 120.0f);
    const float name_x = row.x + 46;
    canvas.fitted_text({name_x, y}, unicode::isolated(entry.name), ui::body(21, ink),
                       score_right - score_width - 10 - name_x);
    canvas.fitted_text({score_right, y}, score, score_style, score_width);
    if (room_for_time) {
        canvas.fitted_text({row.right() - 12, y}, clock_time(entry.duration),
                           ui::mono(ui::small_text, own ? ui::night : ui::muted, ui::Align::right), 72);
    }
}

ui::Rect leaderboard_row(ui::Rect place, int rank) {
    constexpr float heading_height = 68;
    const float height = (place.height - heading_height - board_inset) / saves::Leaderboard::capacity;
    const float y = place.y + heading_height + height * static_cast<float>(rank - 1);
    return {place.x + board_inset, y, place.width - 2 * board_inset, height};
}

}  // namespace

void draw_leaderboard_row(const ui::Canvas& canvas, ui::Rect row, const saves::Leaderboard& board, int rank, bool own) {
    const ui::Color number = rank <= 3 ? ui::accent : ui::muted;
    canvas.text(row.at(0, 0.5f) + ui::vec2(12, 0), fmt::format("{:02}", rank),
                ui::mono(ui::small_text, own ? ui::night : number));
    if (rank <= std::ssize(board.entries())) {
        draw_entry(canvas, row, board.entries()[rank - 1], own);
    } else {
        canvas.text(row.at(0, 0.5f) + ui::vec2(46, 0), "---", ui::mono(21, gfx::faded(ui::muted, 0.6f)));
    }
}

void draw_leaderboard(const ui::Canvas& canvas, ui::Rect place, const saves::Leaderboard& board, int own_rank,
                      std::string_view day) {
    for (int rank = 1; rank <= saves::Leaderboard::capacity; ++rank) {
        canvas.panel(leaderboard_row(place, rank),
                     rank == own_rank ? ui::accent : gfx::faded(ui::well, rank % 2 == 1 ? 0.6f : 0), 8);
    }
    canvas.text({place.x + board_inset + 12, place.y + 38}, day.empty() ? "LEADERBOARD" : fmt::format("DAILY {}", day),
                ui::display(28));
    for (int rank = 1; rank <= saves::Leaderboard::capacity; ++rank) {
        draw_leaderboard_row(canvas, leaderboard_row(place, rank), board, rank, rank == own_rank);
    }
}

void draw_board_ruleset(const ui::Canvas& canvas, ui::Rect place, const saves::BoardId& board,
                        const runner::RulesetId& current) {
    const runner::RulesetId& ranked = board.ruleset;
    if (ranked != current || ranked != runner::RulesetId() || board.packs != 0) {
        std::string label = label_of(ranked);
        if (ranked.mode() == runner::Mode::ship) {
            label = fmt::format("{}Severity {}", ranked == current ? "" : label + ", ", board.severity);
        }
        canvas.text({place.right() - board_inset - 12, place.y + 16}, label + (board.packs != 0 ? ", with packs" : ""),
                    ui::mono(ui::small_text, ranked == current ? ui::muted : ui::accent, ui::Align::right));
    }
}

}  // namespace present
