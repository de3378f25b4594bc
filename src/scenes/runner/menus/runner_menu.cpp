#include "scenes/runner/menus/runner_menu.hpp"

#include "scenes/notices.hpp"
#include "scenes/runner/menus/leaderboard_panel.hpp"
#include "ui/ease.hpp"
#include "ui/prompts.hpp"

namespace scenes {

RunnerMenu::RunnerMenu(const Services& services)
    : services_(&services),
      menu_(ui::lined_up({{"Play", [this] { services_->go({Place::runner_game, runner::IntroMode::full}); }},
                          {"Leaderboard", [this] { toggle_board(); }},
                          {"Return to Main Menu", [this] { services_->go({Place::hub}); }},
                          {"Quit Game", [this] { services_->go({Place::quit}); }}},
                         {title_x, 348, 400, 56}, {0, 68}),
            true) {}

void RunnerMenu::toggle_board() {
    board_open_ = !board_open_;
    if (board_open_) {
        services_->state->reload();
    }
}

void RunnerMenu::handle(const platform::InputEvent& event) {
    const auto* press = std::get_if<platform::Press>(&event);
    if (press == nullptr || !press->is(platform::Action::back) || press->repeat) {
        services_->bus->publish(menu_.handle(event));
    } else if (board_open_) {
        toggle_board();
    } else {
        services_->go({Place::hub});
    }
}

void RunnerMenu::update(double seconds) {
    constexpr float slide_seconds = 0.2f;
    const auto passed = static_cast<float>(seconds);
    backdrop_.update(passed);
    menu_.update(passed);
    board_shown_ = core::approach(board_shown_, board_open_ ? 1.0f : 0.0f, passed / slide_seconds);
}

void RunnerMenu::draw_interface(const ui::Canvas& canvas) const {
    constexpr float title_right = 680;
    constexpr float board_width = 500;
    const ui::Rect board{std::min(690.0f, canvas.bounds().right() - ui::margin - board_width), 112, board_width, 496};
    const float shown = ui::ease_out(board_shown_);
    shade_left_side(canvas);
    draw_menu_title(canvas.layer(board.x < title_right ? 1 - shown : 1), "THE", "CORRIDOR",
                    "One hit starts the chase. Two end it.");
    menu_.draw(canvas);
    const ui::Canvas sheet = canvas.layer(shown, {40 * (1 - shown), 0});
    sheet.card(board, ui::muted, ui::sheet_fill, 16);
    draw_leaderboard(sheet, board, services_->state->leaderboard());
    ui::draw_prompts(canvas, {title_x, 664}, {ui::choose_prompt, ui::select_prompt, ui::back_prompt});
    draw_notices(canvas, services_->state->notices());
}

}  // namespace scenes
