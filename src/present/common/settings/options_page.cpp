#include "present/common/settings/options_page.hpp"

#include <fmt/core.h>

namespace present {
namespace {

constexpr ui::Rect first_option{page_body.x, page_body.y, page_body.width, 62};
constexpr ui::Rect option_help{page_body.x, 470, page_body.width, page_body.bottom() - 470};

/// Where an option's value stands, between its two arrows.
ui::Rect value_place(ui::Rect row) {
    return {row.right() - 380, row.y, 360, row.height};
}

}  // namespace

OptionsPage::OptionsPage(const Services& services, std::vector<OptionRow> options)
    : services_(&services),
      options_(std::move(options)),
      list_(first_option, static_cast<int>(options_.size()), static_cast<int>(options_.size())) {}

ui::Response OptionsPage::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (const auto* press = std::get_if<input::Press>(&event);
        press != nullptr && (press->is(left) || press->is(right))) {
        return turn(press->is(left) ? -1 : 1, false);
    }
    const ui::Response response = list_.handle(event);
    if (response != ui::Response::chosen) {
        return response;
    }
    ui::Rect left_half = value_place(list_.row(list_.focus()));
    left_half.width /= 2;
    return turn(is_click(event, left_half) ? -1 : 1, !options_[list_.focus()].words.empty());
}

ui::Response OptionsPage::turn(int direction, bool wraps) {
    const OptionRow& turned = options_[list_.focus()];
    const auto [least, most, step] = turned.span;
    saves::Settings settings = services_->settings();
    const int wanted = turned.get(settings) + direction * step;
    turned.set(settings, wraps ? (wanted + most + 1) % (most + 1) : std::clamp(wanted, least, most));
    if (settings == services_->settings()) {
        return ui::Response::none;
    }
    services_->state.change_settings(settings);
    services_->bus.publish(turned.sample);
    return ui::Response::chosen;
}

void OptionsPage::draw_option(const ui::Canvas& canvas, const OptionRow& shown, ui::Rect row, ui::Color ink) const {
    const int value = shown.get(services_->settings());
    const ui::Rect place = value_place(row);
    canvas.text(row.at(0, 0.5f) + ui::vec2(22, 0), shown.name, ui::body(25, ink));
    const auto arrow = [&](float across, const gfx::Outline& outline, bool possible) {
        canvas.polygon(outline, place.at(across, 0.5f), 10, gfx::faded(ink, possible ? 1 : 0.25f));
    };
    arrow(0.04f, {{0.6, 1}, {-0.9, 0}, {0.6, -1}}, value > shown.span.least);
    arrow(0.96f, {{-0.6, -1}, {0.9, 0}, {-0.6, 1}}, value < shown.span.most);
    if (!shown.words.empty()) {
        canvas.text(place.centre(), shown.words.at(value), ui::body(24, ink, ui::Align::centre));
        return;
    }
    const ui::Rect rail{place.x + 44, place.centre().y - 5, 186, 10};
    canvas.panel(rail, gfx::faded(ui::night, 0.35f));
    canvas.panel({rail.x, rail.y, rail.width * gfx::share(value, shown.span.most), rail.height}, ink);
    canvas.text(place.at(0.89f, 0.5f), fmt::format("{}%", value), ui::mono(24, ink, ui::Align::right));
}

void OptionsPage::draw(const ui::Canvas& canvas) const {
    list_.draw(canvas, ui::well,
               [&](int index, ui::Rect row, ui::Color ink) { draw_option(canvas, options_[index], row, ink); });
    Column(canvas, option_help).heading(options_[list_.focus()].name).passage(options_[list_.focus()].help);
}

std::vector<ui::Prompt> OptionsPage::prompts() const {
    return {{"↑ ↓", "↑ ↓", "Choose"}, {"← →", "← →", "Change"}};
}

}  // namespace present
