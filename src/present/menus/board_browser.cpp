#include "present/menus/board_browser.hpp"

#include "present/common/pages/page.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/menus/run_kinds.hpp"
#include "present/runner/menus/leaderboard_panel.hpp"

namespace present {
namespace {

std::string subtitle_of_board(const saves::BoardId& id, const runner::RulesetId& current) {
    const char* packs = id.packs != 0 ? ", with packs" : "";
    if (id.ruleset.mode() != runner::Mode::ship) {
        return label_of(id.ruleset) + packs;
    }
    return id.ruleset == current ? title_of({runner::Mode::ship, id.severity}) + packs
                                 : label_of(id.ruleset) + ", severity " + std::to_string(id.severity);
}

}  // namespace

BoardBrowser::BoardBrowser(const Services& services, Place from) : services_(&services), from_(from) {
    list_.tap_to_focus();
}

void BoardBrowser::place(ui::Rect card, const saves::Leaderboard& board) {
    const float target = services_->grid.target();
    card_ = card;
    rows_ = card.at_most(card.width - 36, card.height - 20);
    heading_ = rows_.take_top(std::max(target, 52.0f), 8);
    ui::Rect buttons = heading_;
    race_button_ = buttons.take_right(88, 6);
    watch_button_ = buttons.take_right(88);
    list_.place(rows_, target);
    // Counting again would scroll back to the focus.
    if (const auto count = static_cast<int>(board.entries().size()); count != list_.count()) {
        list_.recount(count);
    }
}

ui::Response BoardBrowser::handle(const input::InputEvent& event, const saves::Leaderboard& board) {
    place(card_, board);
    const ui::Response response = list_.handle(event);
    const std::string id = board.entries()[list_.focus()].run_id;
    if (response == ui::Response::chosen || (is_tap(event) && is_click(event, watch_button_))) {
        watch_saved(*services_, id, from_);
        return ui::Response::chosen;
    }
    if (is_press(event, input::Action::demonstrate) || (is_tap(event) && is_click(event, race_button_))) {
        race_saved(*services_, id);
        return ui::Response::chosen;
    }
    return response;
}

/// The places that nobody holds yet are padded out, as far as there is room. A rocket marks each run that shipped.
void BoardBrowser::draw_rows(const ui::Canvas& canvas, const saves::Leaderboard& board, bool active) const {
    const float mark_width = std::ranges::any_of(board.entries(), &saves::LeaderboardEntry::shipped) ? 26 : 0;
    for (int index = 0; index < saves::Leaderboard::capacity; ++index) {
        const ui::Rect row = list_.row(index);
        if (row.y <= rows_.y - 1 || row.bottom() >= rows_.bottom() + 1) {
            continue;
        }
        const bool held = index < std::ssize(board.entries());
        const bool chosen = held && index == list_.focus();
        const bool focused = chosen && active;
        const ui::Color fill = focused ? ui::accent : ui::well;
        if (chosen && canvas.device() == input::Device::touch) {
            canvas.panel(row.grown(2), ui::muted, 10);
        }
        canvas.panel(row, held ? fill : gfx::faded(fill, 0.3f), 8);
        canvas.mark_target(row);
        ui::Rect words = row;
        const ui::Rect mark = words.take_right(mark_width);
        draw_leaderboard_row(canvas, words, board, index + 1, focused);
        if (held && board.entries()[index].shipped) {
            draw_rocket(canvas, mark.at(0.3f, 0.5f), 11, focused ? ui::night : ui::good, fill);
        }
    }
    list_.draw_scroll_bar(canvas, ui::well);
}

void BoardBrowser::draw(const ui::Canvas& canvas, const saves::Leaderboard& board, std::string_view title,
                        const saves::BoardId& id, bool active) const {
    const bool has_buttons = canvas.device() == input::Device::touch && !board.entries().empty();
    const runner::RulesetId& ruleset = id.ruleset;
    const runner::RulesetId& current = services_->rulesets.current(ruleset.mode()).ruleset;
    const bool names_rules = ruleset != current || ruleset != runner::RulesetId();
    const float room = (has_buttons ? watch_button_.x : heading_.right()) - heading_.x - 20;
    canvas.card(card_, ui::muted, ui::sheet_fill, 16);
    canvas.fitted_text(heading_.at(0, names_rules ? 0.3f : 0.5f) + ui::vec2(10, 0), title, ui::display(28), room);
    if (names_rules) {
        canvas.fitted_text(heading_.at(0, 0.82f) + ui::vec2(10, 0), subtitle_of_board(id, current),
                           ui::mono(ui::small_text, ruleset == current ? ui::muted : ui::accent), room);
    }
    if (has_buttons) {
        ui::draw_button(canvas, watch_button_, "Watch");
        ui::draw_button(canvas, race_button_, "Race");
    }
    draw_rows(canvas, board, active);
}

}  // namespace present
