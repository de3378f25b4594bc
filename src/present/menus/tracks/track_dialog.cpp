#include "present/menus/tracks/track_dialog.hpp"

#include "engine/ui/ease.hpp"
#include "present/common/pages/page.hpp"

namespace present {

TrackDialog::TrackDialog(const ui::Grid& grid, Question question) : grid_(&grid), question_(std::move(question)) {
    for (int step = 1; question_.dangerous && step < menu_.size(); ++step) {
        menu_.handle(input::Press{{input::Action::next}});
    }
    menu_.settle();
    update(0);
}

std::vector<ui::Button> TrackDialog::make_buttons() const {
    std::vector<ui::Button> buttons = question_.answers;
    buttons.push_back({"Cancel", [] {}});
    for (ui::Button& button : buttons) {
        button.style = ui::Button::Style::centred;
    }
    return buttons;
}

ui::Response TrackDialog::type(const input::InputEvent& event) {
    const std::string before = text();
    if (question_.field->handle(event)) {
        question_.answers.front().action();
        return ui::Response::chosen;
    }
    return text() == before ? ui::Response::none : ui::Response::moved;
}

ui::Response TrackDialog::handle(const input::InputEvent& event) {
    const auto* press = std::get_if<input::Press>(&event);
    const bool letter = press != nullptr && press->types && wants_text();
    // A pad spells no code, so its buttons stay with the answers.
    const bool edits = press != nullptr && (!question_.for_pasting || press->is(input::Action::erase));
    ui::Response response = ui::Response::none;
    if (!letter && (is_press(event, input::Action::back) || (is_any_click(event) && !is_click(event, card_)))) {
        response = ui::Response::chosen;
    } else if (wants_text() && (letter || edits || std::holds_alternative<input::Typed>(event))) {
        response = type(event);
    } else {
        response = menu_.handle(event);
    }
    closed_ = response == ui::Response::chosen;
    return response;
}

float TrackDialog::words_height() const {
    return question_.words.empty() ? 4 : 90;
}

/// A phone's keyboard covers the lower half of the picture, so a card with a field is at the top.
void TrackDialog::update(float seconds) {
    constexpr float gap = 8;
    age_ += seconds;
    const float row = std::max(52.0f, grid_->target());
    const int in_a_row = menu_.size() > 3 && grid_->is_short() ? 2 : 1;
    const int columns = wants_text() ? menu_.size() : in_a_row;
    const int rows = (menu_.size() + columns - 1) / columns;
    const float buttons_height = static_cast<float>(rows) * (row + gap) - gap;
    const float field_height = wants_text() ? row + 16 : 0;
    const ui::Rect room = grid_->edges().grown(-16);
    card_ = room.at_most(columns > 1 ? 620 : 500, 64 + words_height() + field_height + buttons_height + 26);
    if (wants_text() && (grid_->upright() || grid_->is_short())) {
        card_.y = room.y;
    }
    ui::Rect inside = card_.grown(-22);
    const ui::Rect buttons = inside.take_bottom(buttons_height, 14);
    field_ = inside.take_bottom(row);
    for (int index = 0; index < menu_.size(); ++index) {
        menu_.place(index, buttons.cell(index, columns, rows, gap));
    }
    menu_.update(seconds);
}

void TrackDialog::draw(const ui::Canvas& plain) const {
    const float entry = ui::ease_out(age_ / 0.15f);
    const ui::Canvas canvas = plain.layer(entry, {0, 14 * (1 - entry)});
    const bool junk = question_.for_pasting && !text().empty();
    Column column(canvas, card_, ui::accent);
    column.heading(question_.heading);
    if (junk) {
        column.passage("That is not a track's link or code. A link has #track= in it, and a code starts with trk.",
                       ui::danger, 3);
    } else if (!question_.words.empty()) {
        column.passage(question_.words, ui::muted, 3);
    }
    if (question_.field) {
        question_.field->draw(canvas, field_, age_);
    }
    menu_.draw(canvas);
}

}  // namespace present
