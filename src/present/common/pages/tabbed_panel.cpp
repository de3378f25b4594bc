#include "present/common/pages/tabbed_panel.hpp"

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"

namespace present {
namespace {

constexpr ui::Rect panel_tabs{230, 40, 764, 46};
constexpr ui::Rect panel_close_button{1058, 40, 46, 46};

}  // namespace

TabbedPanel::TabbedPanel(std::vector<Tab> tabs, int first) : tabs_(std::move(tabs)) {
    turn_to(first);
}

ui::Response TabbedPanel::turn_to(int tab) {
    tab_ = (tab + static_cast<int>(tabs_.size())) % static_cast<int>(tabs_.size());
    page_.reset();
    page_ = tabs_[tab_].make();
    page_age_ = 0;
    return ui::Response::moved;
}

ui::Rect TabbedPanel::tab_place(int tab) const {
    const float pitch = panel_tabs.width / static_cast<float>(tabs_.size());
    return {panel_tabs.x + pitch * static_cast<float>(tab), panel_tabs.y, pitch - 8, panel_tabs.height};
}

ui::Response TabbedPanel::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (page_->captures_input()) {
        return page_->handle(event);
    }
    if (is_press(event, back) || is_click(event, panel_close_button)) {
        closed_ = true;
        return ui::Response::chosen;
    }
    if (is_press(event, page_back) || is_press(event, page_on) || is_press(event, next)) {
        return turn_to(tab_ + (is_press(event, page_back) ? -1 : 1));
    }
    for (int tab = 0; tab < std::ssize(tabs_); ++tab) {
        if (is_click(event, tab_place(tab))) {
            return turn_to(tab);
        }
    }
    return page_->handle(event);
}

void TabbedPanel::update(float seconds) {
    age_ += seconds;
    page_age_ += seconds;
    page_->update(seconds);
}

void TabbedPanel::draw_tabs(const ui::Canvas& canvas) const {
    for (int tab = 0; tab < std::ssize(tabs_); ++tab) {
        const ui::Rect place = tab_place(tab);
        canvas.card(place, tab == tab_ ? ui::white : ui::muted, tab == tab_ ? ui::white : ui::sheet_fill);
        canvas.fitted_text(place.centre(), tabs_[tab].title,
                           ui::display(22, tab == tab_ ? ui::night : ui::muted, ui::Align::centre), place.width - 16);
    }
    ui::draw_prompts(canvas, panel_tabs.at(0, 0.5f), {{"Q", "LB", ""}}, ui::Align::right);
    ui::draw_prompts(canvas, panel_tabs.at(1, 0.5f), {{"E", "RB", ""}});
    canvas.card(panel_close_button, ui::muted, ui::sheet_fill);
    for (const gfx::Outline& stroke : art::cross_mark()) {
        canvas.polygon(stroke, panel_close_button.centre(), 10, ui::white);
    }
}

void TabbedPanel::draw(const ui::Canvas& canvas) const {
    const ui::Canvas sheet = canvas.symmetric().layer(ui::ease_out(age_ / 0.15f));
    const ui::Rect screen = sheet.bounds();
    if (page_->shows_world()) {
        sheet.fade_across({screen.x, screen.y, page_detail.x + 60 - screen.x, screen.height}, ui::night, ui::Color(0));
    } else {
        sheet.fill(screen, gfx::faded(ui::night, 0.7f));
    }
    draw_tabs(sheet);
    const float entry = ui::ease_out(page_age_ / 0.18f);
    page_->draw(sheet.layer(entry, {0, 14 * (1 - entry)}));

    std::vector<ui::Prompt> prompts = page_->prompts();
    if (!page_->captures_input()) {
        prompts.push_back(ui::back_prompt);
    }
    ui::draw_prompts(sheet, {ui::stage.centre().x, 680}, prompts, ui::Align::centre);
}

ui::Response pass_to(std::optional<TabbedPanel>& panel, const input::InputEvent& event) {
    const ui::Response response = panel->handle(event);
    if (panel->closed()) {
        panel.reset();
    }
    return response;
}

}  // namespace present
