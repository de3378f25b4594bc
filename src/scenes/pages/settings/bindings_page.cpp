#include "scenes/pages/settings/bindings_page.hpp"

#include <fmt/core.h>

namespace scenes {
namespace {

constexpr ui::Rect first_control{page_body.x, 140, page_body.width - 12, 48};
constexpr ui::Rect binding_status{page_body.x, 584, page_body.width, 58};
constexpr ui::Color clash_fill = gfx::rgb(0x9a1434);
constexpr float seconds_to_press = 5;

ui::Rect slot_place(ui::Rect row, int slot) {
    constexpr float pitch = 138;
    return {row.right() - pitch * static_cast<float>(platform::pad_slot + 1 - slot), row.y + 6, pitch - 6,
            row.height - 12};
}

std::string clash_of(const platform::Bindings& bindings, const platform::Control& control) {
    for (int slot = 0; slot <= platform::pad_slot; ++slot) {
        if (const platform::Control* rival = bindings.rival(control, slot)) {
            const std::string key = label_of(platform::device_of(slot), bindings.of(control.action)[slot]);
            return fmt::format("Conflict: {} is both {} and {}.", key, control.name, rival->name);
        }
    }
    return {};
}

}  // namespace

BindingsPage::BindingsPage(const Services& services)
    : services_(&services), list_(first_control, 8, static_cast<int>(platform::controls().size()) + 1) {}

const platform::Control* BindingsPage::focused() const {
    return list_.focus() < std::ssize(platform::controls()) ? &platform::controls()[list_.focus()] : nullptr;
}

ui::Response BindingsPage::handle(const platform::InputEvent& event) {
    using enum platform::Action;
    if (engrossed()) {
        return listen(event);
    }
    if (is_press(event, left) || is_press(event, right)) {
        slot_ = (slot_ + (is_press(event, left) ? platform::pad_slot : 1)) % (platform::pad_slot + 1);
        return ui::Response::moved;
    }
    if (is_press(event, erase) && focused() != nullptr) {
        return bind("");
    }
    const ui::Response response = list_.handle(event);
    if (const auto* pointer = std::get_if<platform::Pointer>(&event)) {
        for (int slot = 0; slot <= platform::pad_slot; ++slot) {
            slot_ = slot_place(list_.row(list_.focus()), slot).contains({pointer->x, pointer->y}) ? slot : slot_;
        }
    }
    return response == ui::Response::chosen ? choose() : response;
}

ui::Response BindingsPage::choose() {
    if (focused() != nullptr) {
        waiting_ = seconds_to_press;
    } else {
        storage::Settings settings = services_->settings();
        settings.bindings = {};
        services_->state->change_settings(settings);
    }
    return ui::Response::chosen;
}

ui::Response BindingsPage::listen(const platform::InputEvent& event) {
    const auto* press = std::get_if<platform::Press>(&event);
    if (press == nullptr || press->repeat) {
        return ui::Response::none;
    }
    if (press->device == platform::device_of(slot_) && !press->source.empty()) {
        return bind(press->source);
    }
    if (press->is(platform::Action::back)) {
        waiting_ = 0;
    }
    return ui::Response::none;
}

ui::Response BindingsPage::bind(const std::string& source) {
    waiting_ = 0;
    storage::Settings settings = services_->settings();
    settings.bindings.bind(focused()->action, slot_, source);
    services_->state->change_settings(settings);
    return ui::Response::chosen;
}

void BindingsPage::draw_control(const ui::Canvas& canvas, const platform::Control& control, ui::Rect row,
                                ui::Color ink) const {
    const platform::Bindings& bindings = services_->settings().bindings;
    const auto scopes = runner::words("Anywhere", "Corridor", "Meadow");
    draw_row(canvas, {row.x, row.y, slot_place(row, 0).x - row.x, row.height}, ink, control.name,
             scopes[static_cast<std::size_t>(control.scope)]);
    for (int slot = 0; slot <= platform::pad_slot; ++slot) {
        const ui::Rect place = slot_place(row, slot);
        const bool chosen = &control == focused() && slot == slot_;
        const bool clashes = bindings.rival(control, slot) != nullptr;
        const std::string& source = bindings.of(control.action)[slot];
        const std::string label = (clashes ? "! " : "") + label_of(platform::device_of(slot), source);
        if (chosen) {
            canvas.panel(place.grown(3), ui::white, 10);
        }
        canvas.panel(place, clashes ? clash_fill : gfx::faded(ui::night, source.empty() && !chosen ? 0.3f : 1), 8);
        canvas.fitted_text(place.centre(), chosen && engrossed() ? "Press…" : label,
                           ui::body(20, ui::white, ui::Align::centre), place.width - 10);
    }
}

void BindingsPage::draw_status(const ui::Canvas& canvas) const {
    const platform::Bindings& bindings = services_->settings().bindings;
    std::string warning = focused() != nullptr ? clash_of(bindings, *focused()) : "";
    for (const platform::Control& control : platform::controls()) {
        warning = warning.empty() ? clash_of(bindings, control) : warning;
    }
    warning = warning.empty() ? warning_of_keyless(bindings) : warning;
    std::string line = warning.empty() ? "Esc always pauses, and the keys of menus never change." : warning;
    if (engrossed()) {
        line = fmt::format("Press a {} for {}. {:.0f}", slot_ == platform::pad_slot ? "button" : "key", focused()->name,
                           std::ceil(waiting_));
    }
    const bool warns = !warning.empty() && !engrossed();
    canvas.card(binding_status, warns ? ui::danger : ui::muted, warns ? clash_fill : ui::sheet_fill);
    canvas.fitted_text(binding_status.centre(), line, ui::body(22, ui::white, ui::Align::centre),
                       binding_status.width - 40);
}

void BindingsPage::draw(const ui::Canvas& canvas) const {
    const gfx::Lettering heading = ui::outlined(ui::body(ui::small_text, ui::muted, ui::Align::centre));
    canvas.text({slot_place(first_control, 1).centre().x, 118}, "Keys", heading);
    canvas.text({slot_place(first_control, platform::pad_slot).centre().x, 118}, "Pad", heading);
    list_.draw(canvas, ui::well, [&](int index, ui::Rect row, ui::Color ink) {
        if (index < std::ssize(platform::controls())) {
            draw_control(canvas, platform::controls()[index], row, ink);
        } else {
            draw_row(canvas, row, ink, "Restore the defaults");
        }
    });
    draw_status(canvas);
}

std::vector<ui::Prompt> BindingsPage::prompts() const {
    if (engrossed()) {
        return {{"Esc", "", "Cancel"}};
    }
    return {{"Arrows", "D-pad", "Choose"}, {"Enter", "A", "Change"}, {"Backspace", "X", "Clear"}};
}

}  // namespace scenes
