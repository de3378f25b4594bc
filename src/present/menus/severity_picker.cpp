#include "present/menus/severity_picker.hpp"

#include <fmt/core.h>

#include "present/menus/run_kinds.hpp"

namespace present {
namespace {

constexpr float picker_inset = 16;
constexpr float picker_label_width = 104;

struct SeverityWords {
    std::string name;
    std::string adds;
};

SeverityWords severity_words(const runner::Catalog& catalog, int severity) {
    SeverityWords words;
    for (const runner::ModifierDef& debt : catalog.debts) {
        if (debt.severity == severity) {
            words.name = words.name.empty() ? debt.name : words.name;
            words.adds += unicode::isolated(debt.story) + " ";
        }
    }
    if (words.name.empty()) {
        return {"Routine", "Five stages, five bosses and a release. You start with no debts."};
    }
    words.adds += severity > 2 ? "The lower ones apply too." : "";
    return words;
}

float severity_row_height(const ui::Grid& grid) {
    return std::max(grid.target(), 52.0f);
}

/// `size` is half its width.
void draw_padlock(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color ink) {
    canvas.ring(centre - ui::vec2(0, 0.45f * size), 0.6f * size, 0.32f * size, ink);
    canvas.panel(ui::centred(centre + ui::vec2(0, 0.45f * size), 2 * size, 1.5f * size), ink, 0.3f * size);
}

}  // namespace

SeverityPicker::SeverityPicker(const Services& services, int wanted)
    : services_(&services), chosen_(std::clamp(wanted, 1, services.state.highest_severity())) {}

float SeverityPicker::height(const ui::Grid& grid) {
    constexpr float words_height = 96;
    return severity_row_height(grid) + words_height + 2 * picker_inset;
}

std::string SeverityPicker::how_to_unlock() const {
    return fmt::format("Ship severity {} to unlock", chosen_ - 1);
}

ui::Rect SeverityPicker::button(int severity) const {
    ui::Rect row = card_.grown(-picker_inset).take_top(severity_row_height(services_->grid));
    row.take_left(picker_label_width);
    return row.cell(severity - 1, runner::max_severity, 1, 5);
}

ui::Response SeverityPicker::handle(const input::InputEvent& event) {
    const int before = chosen_;
    chosen_ += (is_press(event, input::Action::right) ? 1 : 0) - (is_press(event, input::Action::left) ? 1 : 0);
    for (int severity = 1; severity <= runner::max_severity; ++severity) {
        chosen_ = is_click(event, button(severity)) ? severity : chosen_;
    }
    chosen_ = std::clamp(chosen_, 1, runner::max_severity);
    return chosen_ == before ? ui::Response::none : ui::Response::moved;
}

/// Beside its number is a padlock if it is locked, or a rocket if it has been shipped.
void SeverityPicker::draw_button(const ui::Canvas& canvas, int severity) const {
    const ui::Rect place = button(severity);
    const bool open = severity <= services_->state.highest_severity();
    const bool shipped = severity <= services_->state.career().best(saves::figure::severity);
    const bool lit = severity == chosen_;
    const ui::Color resting = open ? ui::well : glm::mix(ui::well, ui::night, 0.6f);
    const ui::Color fill = lit ? ui::white : resting;
    const ui::Color ink = lit ? ui::night : glm::mix(ui::muted, ui::white, open ? 1.0f : 0.0f);
    canvas.mark_target(place);
    canvas.card(place, lit ? ui::white : ui::muted, fill);
    canvas.text(place.at(open && !shipped ? 0.5f : 0.32f, 0.5f), std::to_string(severity),
                ui::display(28, ink, ui::Align::centre));
    if (!open) {
        draw_padlock(canvas, place.at(0.7f, 0.5f), 8, ink);
    } else if (shipped) {
        draw_rocket(canvas, place.at(0.7f, 0.5f), 10, lit ? ui::night : ui::good, fill);
    }
}

void SeverityPicker::draw(const ui::Canvas& canvas) const {
    constexpr float line_height = 27;
    ui::Rect room = card_.grown(-picker_inset);
    canvas.card(card_, ui::muted, ui::sheet_fill, 16);
    canvas.fitted_text(room.take_top(severity_row_height(services_->grid), 6).at(0, 0.5f), "Severity", ui::display(22),
                       picker_label_width - 8);
    for (int severity = 1; severity <= runner::max_severity; ++severity) {
        draw_button(canvas, severity);
    }

    const SeverityWords words = severity_words(services_->rulesets.current(runner::Mode::ship).catalog, chosen_);
    ui::Rect heading = room.take_top(38);
    const ui::Rect name = heading.take_left(150, 8);
    canvas.fitted_text(name.at(0, 0.5f), words.name, ui::display(28, locked() ? ui::muted : ui::accent), name.width);
    if (locked()) {
        canvas.fitted_text(heading.at(1, 0.5f), how_to_unlock(), ui::body(20, ui::accent, ui::Align::right),
                           heading.width);
    }
    const gfx::TextStyle style = ui::body(ui::small_text, ui::white);
    for (const std::string& line : canvas.wrapped(words.adds, style, room.width, 2)) {
        canvas.text(room.take_top(line_height).at(0, 0.5f), line, style);
    }
}

}  // namespace present
