#include "present/common/settings/bindings_page.hpp"

#include <fmt/core.h>

namespace present {
namespace {

constexpr ui::Color clash_fill = gfx::rgb(0x9a1434);
constexpr float seconds_to_press = 5;
/// Upright, a control's name has a line of its own above its slots.
constexpr float control_name_height = 36;

}  // namespace

BindingsPage::BindingsPage(const Services& services)
    : services_(&services), list_({}, 1, static_cast<int>(input::controls().size()) + 1) {}

void BindingsPage::lay_out() {
    ui::Rect room = area().body;
    status_ = room.take_bottom(area().upright ? 96 : std::max(58.0f, area().target + 8), 8);
    room.take_right(12);
    headings_ = room.take_top(area().upright ? 28 : 22, 4);
    list_.place(room, area().row_height() + (area().upright ? control_name_height : 0));
}

ui::Rect BindingsPage::slot_place(ui::Rect row, int slot) const {
    constexpr int slots = input::pad_slot + 1;
    const ui::Rect all = area().upright ? row.take_bottom(area().row_height()) : row.take_right(138 * slots);
    return all.cell(slot, slots, 1, 0);
}

ui::Rect BindingsPage::clear_button() const {
    return ui::centred(status_.at(1, 0.5f) - ui::vec2(62, 0), 110, area().target);
}

const input::Control* BindingsPage::focused() const {
    return list_.focus() < std::ssize(input::controls()) ? &input::controls()[list_.focus()] : nullptr;
}

ui::Response BindingsPage::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (captures_input()) {
        return listen(event);
    }
    if (is_press(event, left) || is_press(event, right)) {
        slot_ = (slot_ + (is_press(event, left) ? input::pad_slot : 1)) % (input::pad_slot + 1);
        return ui::Response::moved;
    }
    if (is_press(event, erase) && focused() != nullptr) {
        return bind("");
    }
    const ui::Response response = list_.handle(event);
    if (const auto* pointer = std::get_if<input::Pointer>(&event)) {
        for (int slot = 0; slot <= input::pad_slot; ++slot) {
            slot_ = slot_place(list_.row(list_.focus()), slot).contains({pointer->x, pointer->y}) ? slot : slot_;
        }
    }
    return response == ui::Response::chosen ? choose() : response;
}

ui::Response BindingsPage::choose() {
    if (focused() != nullptr) {
        waiting_ = seconds_to_press;
    } else {
        saves::Settings settings = services_->settings();
        settings.bindings = {};
        services_->state.change_settings(settings);
    }
    return ui::Response::chosen;
}

ui::Response BindingsPage::listen(const input::InputEvent& event) {
    if (is_click(event, clear_button())) {
        return bind("");
    }
    if (is_any_click(event)) {
        waiting_ = 0;
    }
    const auto* press = std::get_if<input::Press>(&event);
    if (press == nullptr || press->repeat) {
        return ui::Response::none;
    }
    if (press->device == input::device_of(slot_) && !press->source.empty()) {
        return bind(press->source);
    }
    if (press->is(input::Action::back)) {
        waiting_ = 0;
    }
    return ui::Response::none;
}

ui::Response BindingsPage::bind(const std::string& source) {
    waiting_ = 0;
    saves::Settings settings = services_->settings();
    settings.bindings.bind(focused()->action, slot_, source);
    services_->state.change_settings(settings);
    return ui::Response::chosen;
}

void BindingsPage::draw_control(const ui::Canvas& canvas, const input::Control& control, ui::Rect row,
                                ui::Color ink) const {
    const input::Bindings& bindings = services_->settings().bindings;
    const auto scopes = core::words("Anywhere", "Corridor", "Regions");
    const ui::Rect name = area().upright ? ui::Rect{row.x, row.y + 4, row.width, control_name_height}
                                         : ui::Rect{row.x, row.y, slot_place(row, 0).x - row.x, row.height};
    draw_row(canvas, name, ink, control.name, scopes[static_cast<std::size_t>(control.scope)]);
    for (int slot = 0; slot <= input::pad_slot; ++slot) {
        const ui::Rect place = slot_place(row, slot).grown(-5);
        const bool chosen = &control == focused() && slot == slot_;
        const bool clashes = bindings.rival(control, slot) != nullptr;
        const std::string& source = bindings.of(control.action)[slot];
        const std::string label = (clashes ? "! " : "") + label_of(input::device_of(slot), source);
        if (chosen) {
            canvas.panel(place.grown(3), ui::white, 10);
        }
        canvas.panel(place, clashes ? clash_fill : gfx::faded(ui::night, source.empty() && !chosen ? 0.3f : 1), 8);
        canvas.fitted_text(place.centre(), chosen && captures_input() ? "Press…" : label,
                           ui::body(20, ui::white, ui::Align::centre), place.width - 4);
    }
}

void BindingsPage::draw_status(const ui::Canvas& canvas) const {
    const input::Bindings& bindings = services_->settings().bindings;
    std::string warning = focused() != nullptr ? conflict_of(bindings, *focused()) : "";
    warning = warning.empty() ? warning_of_conflict(bindings) : warning;
    warning = warning.empty() ? warning_of_keyless(bindings) : warning;
    const char* const advice = canvas.device() == input::Device::touch
                                   ? "These are for keys and pads. Swipes never change."
                                   : "Esc always pauses, and the keys of menus never change.";
    std::string line = warning.empty() ? advice : warning;
    if (captures_input()) {
        line = fmt::format("Press a {} for {}. {:.0f}", slot_ == input::pad_slot ? "button" : "key", focused()->name,
                           std::ceil(waiting_));
    }
    const bool warns = !warning.empty() && !captures_input();
    canvas.card(status_, warns ? ui::danger : ui::muted, warns ? clash_fill : ui::sheet_fill);
    ui::Rect room = status_.at_most(status_.width - 32, status_.height);
    if (captures_input()) {
        ui::draw_button(canvas, clear_button(), "Clear");
        room.take_right(clear_button().width);
    }
    const gfx::TextStyle style = ui::body(area().upright ? ui::small_text : 20, ui::white, ui::Align::centre);
    const std::vector<std::string> lines = canvas.wrapped(line, style, room.width, area().upright ? 3 : 2);
    const auto count = static_cast<int>(lines.size());
    room = room.at_most(room.width, 26 * static_cast<float>(count));
    for (int index = 0; index < count; ++index) {
        canvas.text(room.cell(index, 1, count, 0).centre(), lines[index], style);
    }
}

void BindingsPage::draw(const ui::Canvas& canvas) const {
    const gfx::TextStyle heading = ui::outlined(ui::body(ui::small_text, ui::muted, ui::Align::centre));
    canvas.text({slot_place(headings_, 1).centre().x, headings_.centre().y}, "Keys", heading);
    canvas.text({slot_place(headings_, input::pad_slot).centre().x, headings_.centre().y}, "Pad", heading);
    list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
        if (index < std::ssize(input::controls())) {
            draw_control(canvas, input::controls()[index], row, ink);
        } else {
            draw_row(canvas, row, ink, "Restore the defaults");
        }
    });
    draw_status(canvas);
}

std::vector<ui::Prompt> BindingsPage::prompts() const {
    if (captures_input()) {
        return {{"Esc", "", "Cancel"}};
    }
    return {{"Arrows", "D-pad", "Choose"}, {"Enter", "A", "Change"}, {"Backspace", "X", "Clear"}};
}

}  // namespace present
