#include "present/common/pages/binder.hpp"

#include "present/art/icons.hpp"
#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr ui::Rect binder_tabs{230, 40, 764, 46};
constexpr ui::Rect binder_close_button{1058, 40, 46, 46};

}  // namespace

Binder::Binder(std::vector<Tab> tabs, int first) : tabs_(std::move(tabs)) {
    turn_to(first);
}

ui::Response Binder::turn_to(int tab) {
    tab_ = (tab + static_cast<int>(tabs_.size())) % static_cast<int>(tabs_.size());
    page_.reset();
    page_ = tabs_[tab_].make();
    page_age_ = 0;
    return ui::Response::moved;
}

ui::Rect Binder::tab_place(int tab) const {
    const float pitch = binder_tabs.width / static_cast<float>(tabs_.size());
    return {binder_tabs.x + pitch * static_cast<float>(tab), binder_tabs.y, pitch - 8, binder_tabs.height};
}

ui::Response Binder::handle(const input::InputEvent& event) {
    using enum input::Action;
    if (page_->engrossed()) {
        return page_->handle(event);
    }
    if (is_press(event, back) || is_click(event, binder_close_button)) {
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

void Binder::update(float seconds) {
    age_ += seconds;
    page_age_ += seconds;
    page_->update(seconds);
}

void Binder::draw_tabs(const ui::Canvas& canvas) const {
    for (int tab = 0; tab < std::ssize(tabs_); ++tab) {
        const ui::Rect place = tab_place(tab);
        canvas.card(place, tab == tab_ ? ui::white : ui::muted, tab == tab_ ? ui::white : ui::sheet_fill);
        canvas.fitted_text(place.centre(), tabs_[tab].title,
                           ui::display(22, tab == tab_ ? ui::night : ui::muted, ui::Align::centre), place.width - 16);
    }
    ui::draw_prompts(canvas, binder_tabs.at(0, 0.5f), {{"Q", "LB", ""}}, ui::Align::right);
    ui::draw_prompts(canvas, binder_tabs.at(1, 0.5f), {{"E", "RB", ""}});
    canvas.card(binder_close_button, ui::muted, ui::sheet_fill);
    for (const gfx::Outline& stroke : art::cross_mark()) {
        canvas.polygon(stroke, binder_close_button.centre(), 10, ui::white);
    }
}

void Binder::draw(const ui::Canvas& canvas) const {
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
    if (!page_->engrossed()) {
        prompts.push_back(ui::back_prompt);
    }
    ui::draw_prompts(sheet, {ui::stage.centre().x, 680}, prompts, ui::Align::centre);
}

ui::Response pass_to(std::optional<Binder>& binder, const input::InputEvent& event) {
    const ui::Response response = binder->handle(event);
    if (binder->closed()) {
        binder.reset();
    }
    return response;
}

}  // namespace present
