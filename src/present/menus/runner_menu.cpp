#include "present/menus/runner_menu.hpp"

#include <algorithm>
#include <set>

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/runner/menus/leaderboard_panel.hpp"
#include "present/runner/tutorial/lessons.hpp"

namespace present {
namespace {

/// Within even the narrowest picture, so that the pointer finds it in the same place on all.
constexpr ui::Rect menu_board{520, 112, 490, 496};

}  // namespace

RunnerMenu::RunnerMenu(const Services& services, Place from)
    : services_(&services),
      menu_(ui::lined_up({{"Play", [this] { play(); }},
                          {"Leaderboard", [this] { toggle_board(); }},
                          {"Return to Main Menu", [this] { services_->go({Place::hub}); }},
                          {"Quit Game", [this] { services_->go({Place::quit}); }}},
                         {title_x, 310, 400, 56}, {0, 68}),
            true),
      browser_(services, menu_board, Place::runner_menu),
      board_open_(from == Place::replay) {}

void RunnerMenu::play() const {
    const bool new_player = services_->state.career_known() && !services_->state.career().met.contains(tutorial_id);
    if (!new_player || services_->autopilot) {
        services_->go({Place::runner_game, runner::IntroMode::full});
    } else {
        services_->go({.place = Place::tutorial, .from = Place::runner_menu});
    }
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
        ids.insert(id);
    }
    return {ids.begin(), ids.end()};
}

ui::Response RunnerMenu::turn_board(int step) {
    const std::vector<runner::RulesetId> ids = rulesets();
    const auto place = std::ranges::find(ids, ruleset_) - ids.begin();
    ruleset_ = ids[(place + step + std::ssize(ids)) % std::ssize(ids)];
    browser_ = BoardBrowser(*services_, menu_board, Place::runner_menu);
    return ui::Response::moved;
}

/// The pointer can still work the buttons beside the board.
ui::Response RunnerMenu::browse(const input::InputEvent& event) {
    const auto* pointer = std::get_if<input::Pointer>(&event);
    const bool off_board = pointer != nullptr && !menu_board.contains({pointer->x, pointer->y});
    return off_board ? menu_.handle(event) : browser_.handle(event, board());
}

void RunnerMenu::handle(const input::InputEvent& event) {
    const bool sideways = is_press(event, input::Action::left) || is_press(event, input::Action::right);
    if (board_open_ && sideways && rulesets().size() > 1) {
        services_->bus.publish(turn_board(is_press(event, input::Action::left) ? -1 : 1));
    } else if (!is_press(event, input::Action::back)) {
        services_->bus.publish(browsing() ? browse(event) : menu_.handle(event));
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
    menu_.update(passed);
    board_shown_ = core::approach(board_shown_, board_open_ ? 1.0f : 0.0f, passed / slide_seconds);
}

void RunnerMenu::draw_interface(const ui::Canvas& canvas) const {
    const float shown = ui::ease_out(board_shown_);
    shade_left_side(canvas);
    draw_menu_title(canvas.layer(1 - 2 * shown), "THE", "CORRIDOR", "One hit starts the chase. Two end it.");
    draw_menu_title(canvas.layer(2 * shown - 1), "THE", "TOP 10", "Scores that are there to be beaten.");
    menu_.draw(canvas, !browsing());
    const ui::Canvas sheet = canvas.layer(shown, {40 * (1 - shown), 0});
    sheet.card(menu_board, ui::muted, ui::sheet_fill, 16);
    draw_leaderboard(sheet, menu_board, board(), browsing() ? browser_.rank() : 0);
    draw_board_ruleset(sheet, menu_board, ruleset_, services_->rules.ruleset);
    const bool turnable = board_open_ && rulesets().size() > 1;
    ui::draw_prompts(
        canvas, {title_x, 676},
        {ui::choose_prompt, browsing() ? watch_prompt : ui::select_prompt, browsing() ? race_prompt : ui::Prompt{},
         turnable ? ui::Prompt{"← →", "← →", "Other rules"} : ui::Prompt{}, ui::back_prompt});
}

}  // namespace present
