#include "present/menus/runner_menu.hpp"

#include <algorithm>
#include <set>

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/runner/tutorial/lessons.hpp"

namespace present {

Route classic_run(const Services& services) {
    const bool new_player = services.state.career_known() && !services.state.career().met.contains(tutorial_id);
    if (!new_player || services.autopilot) {
        return {Place::runner_game, runner::IntroMode::full};
    }
    return {.place = Place::tutorial, .from = Place::runner_menu};
}

RunnerMenu::RunnerMenu(const Services& services, Place from)
    : services_(&services),
      menu_({{"Play", [this] { services_->go(classic_run(*services_)); }},
             {"Leaderboard", [this] { toggle_board(); }},
             {"Return to Main Menu", [this] { services_->go({Place::hub}); }},
             {"Quit Game", [this] { services_->go({Place::quit}); }}},
            true),
      browser_(services, Place::runner_menu),
      board_open_(from == Place::replay) {
    lay_out();
}

void RunnerMenu::lay_out() {
    const ui::Grid& grid = services_->grid;
    const float gap = grid.is_short() ? 8 : 12;
    const float height = 4 * (std::max(56.0f, grid.target()) + gap) - gap;
    ui::Rect column = menu_column(grid, 400);
    column.take_bottom(ui::footer(grid).height + 6);
    board_place_ = column;
    if (!grid.upright()) {
        column = column.at_most(column.width, 660);
        board_place_ = ui::Rect{column.right() + 24, column.y, 490, column.height}.at_most(490, 576);
    }
    title_ = take_title(column, grid);
    const ui::Rect buttons = grid.upright() ? column.take_bottom(height) : column.at_most(column.width, height);
    for (int index = 0; index < menu_.size(); ++index) {
        menu_.place(index, buttons.cell(index, 1, menu_.size(), gap));
    }
    window_ = backdrop_window(grid, title_, buttons);
    browser_.place(board_place_, board());
}

void RunnerMenu::toggle_board() {
    board_open_ = !board_open_;
    if (board_open_) {
        services_->state.reload();
    }
}

std::vector<runner::RulesetId> RunnerMenu::rulesets() const {
    std::set<runner::RulesetId> ids{services_->rules.ruleset};
    for (const auto& [id, scores] : services_->state.leaderboards()) {
        ids.insert(id.ruleset);
    }
    return {ids.begin(), ids.end()};
}

ui::Response RunnerMenu::turn_board(int step) {
    const std::vector<runner::RulesetId> ids = rulesets();
    const auto place = std::ranges::find(ids, ruleset_) - ids.begin();
    ruleset_ = ids[(place + step + std::ssize(ids)) % std::ssize(ids)];
    browser_ = BoardBrowser(*services_, Place::runner_menu);
    lay_out();
    return ui::Response::moved;
}

/// The pointer can still work the buttons beside the board.
ui::Response RunnerMenu::browse(const input::InputEvent& event) {
    const auto* pointer = std::get_if<input::Pointer>(&event);
    const bool on_board = pointer != nullptr && board_place_.contains({pointer->x, pointer->y});
    if (browsing() && (pointer == nullptr || on_board)) {
        return browser_.handle(event, board());
    }
    const bool covered = services_->grid.upright() && !is_press(event, input::Action::accept);
    return covered ? ui::Response::none : menu_.handle(event);
}

void RunnerMenu::handle(const input::InputEvent& event) {
    const bool sideways = is_press(event, input::Action::left) || is_press(event, input::Action::right);
    if (board_open_ && sideways && rulesets().size() > 1) {
        services_->bus.publish(turn_board(is_press(event, input::Action::left) ? -1 : 1));
    } else if (!is_press(event, input::Action::back)) {
        services_->bus.publish(board_open_ ? browse(event) : menu_.handle(event));
    } else if (board_open_) {
        toggle_board();
    } else {
        services_->go({Place::hub});
    }
}

void RunnerMenu::update(double seconds) {
    constexpr float slide_seconds = 0.2f;
    const auto passed = static_cast<float>(seconds);
    backdrop_.update(passed, services_->settings().comfort.reduced_motion);
    lay_out();
    menu_.update(passed);
    board_shown_ = core::approach(board_shown_, board_open_ ? 1.0f : 0.0f, passed / slide_seconds);
}

/// The cast would only peep out from behind the board.
void RunnerMenu::draw_world(gfx::DrawList& list) const {
    if (board_shown_ < 0.5f) {
        backdrop_.draw(list, window_);
    } else {
        backdrop_.draw_set(list, window_);
    }
}

void RunnerMenu::draw_prompts(const ui::Canvas& canvas) const {
    const bool turnable = board_open_ && rulesets().size() > 1;
    const std::vector<ui::Prompt> prompts{
        canvas.grid().upright() ? ui::Prompt{} : ui::choose_prompt, browsing() ? watch_prompt : ui::select_prompt,
        browsing() ? race_prompt : ui::Prompt{},
        turnable ? ui::Prompt{"← →", "← →", "Other rules", {}, {input::Action::right}} : ui::Prompt{}, ui::back_prompt};
    if (canvas.grid().upright()) {
        ui::draw_footer(canvas, prompts);
    } else {
        ui::draw_prompts(canvas, {title_.x, ui::footer(canvas.grid()).centre().y}, prompts);
    }
}

void RunnerMenu::draw_interface(const ui::Canvas& canvas) const {
    const float shown = ui::ease_out(board_shown_);
    const bool upright = canvas.grid().upright();
    shade_left_side(canvas);
    draw_menu_title(canvas.layer(1 - 2 * shown), title_, "THE", "CORRIDOR", "One hit starts the chase. Two end it.");
    if (!upright) {
        draw_menu_title(canvas.layer(2 * shown - 1), title_, "THE", "TOP 10", "Scores to be beaten.");
    }
    menu_.draw(canvas.layer(upright ? 1 - shown : 1), !browsing());
    browser_.draw(canvas.layer(shown, {40 * (1 - shown), 0}), board(), "LEADERBOARD", ruleset_, browsing());
    draw_prompts(canvas);
}

}  // namespace present
