#include "present/runner/ending/ending.hpp"

#include "engine/ui/ease.hpp"
#include "present/common/formatting.hpp"
#include "present/runner/ending/celebration.hpp"
#include "present/runner/ending/release_notes.hpp"

namespace present {

Ending::Ending(const Services& services, const runner::Run& run) : services_(&services), run_(&run), credits_(run) {
    lay_out();
}

/// In a wide picture the credits keep to one side, and leave the middle to Hoppy.
void Ending::lay_out() {
    const ui::Grid& grid = services_->grid;
    const bool tight = grid.upright() || grid.is_short();
    const float button_height = std::max(grid.target(), 56.0f);
    const ui::Rect inside = grid.edges().grown(tight ? -10 : -ui::margin);
    sheet_ = grid.upright() ? inside.at_most(620, 960) : inside.at_most(1060, 660);
    if (page_ == Page::credits && !grid.upright()) {
        sheet_ = ui::Rect(inside).take_left(520);
    }
    room_ = sheet_.grown(tight ? -18 : -30);
    if (page_ == Page::release_notes && grid.is_short()) {
        // There is no height for a row of its own, and the route's last row is short.
        button_ = {room_.right() - 190, room_.bottom() - button_height, 190, button_height};
        room_.height -= button_height - 40;
        return;
    }
    button_ = room_.take_bottom(button_height, 12).at_most(320, button_height);
}

void Ending::turn_to(Page page) {
    page_ = page;
    age_ = 0;
    lay_out();
}

void Ending::handle(const input::InputEvent& event) {
    const auto* press = std::get_if<input::Press>(&event);
    const bool leaves = is_press(event, input::Action::back);
    const bool moves_on = is_press(event, input::Action::accept) || ui::is_click(event, button_);
    if ((!leaves && !moves_on) || (press != nullptr && press->repeat)) {
        return;
    }
    services_->bus.publish(ui::Response::chosen);
    if (page_ == Page::release_notes && age_ < grade_stamped_at(*run_)) {
        age_ = grade_stamped_at(*run_);
    } else {
        turn_to(page_ == Page::release_notes && !leaves ? Page::credits : Page::over);
    }
}

void Ending::update(float seconds) {
    const bool awaiting_grade = page_ == Page::release_notes && age_ < grade_stamped_at(*run_);
    age_ += seconds;
    if (awaiting_grade && age_ >= grade_stamped_at(*run_)) {
        services_->bus.publish(ui::Response::chosen);
    }
    if (page_ == Page::credits && age_ >= credits_.seconds()) {
        turn_to(Page::over);
    }
    lay_out();
}

void Ending::draw(const ui::Canvas& canvas, bool listening) const {
    const bool still = services_->settings().comfort.reduced_motion;
    const bool notes = page_ == Page::release_notes;
    const float entry = ui::ease_out(age_ / 0.35f);
    const ui::Canvas sheet = canvas.layer(entry, {0, 30 * (1 - entry)});
    sheet.card(sheet_, ui::good, notes ? ui::sheet_fill : ui::panel_fill, 20);
    if (notes) {
        draw_release_notes(sheet, room_, *run_, age_, still);
    } else {
        credits_.draw(sheet, room_, age_, still);
    }
    const bool keyed = canvas.device() != input::Device::touch;
    const std::string_view label = notes ? "Continue" : "Skip";
    const bool lit = notes && listening;
    ui::draw_button(sheet, button_, keyed ? "" : label, lit ? 1 : 0);
    if (keyed) {
        sheet.text(button_.at(0, 0.5f) + ui::vec2(14, 0), label, ui::body(22, lit ? ui::night : ui::white));
        ui::draw_prompts(sheet, button_.at(1, 0.5f), {{"Enter", "A", ""}}, ui::Align::right);
    }
    if (notes && !still && run_->summary().grade >= runner::Grade::a) {
        draw_confetti(canvas, age_ - grade_stamped_at(*run_));
    }
}

}  // namespace present
