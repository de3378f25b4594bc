#include "present/menus/runner_menu.hpp"

#include <algorithm>
#include <set>

#include "engine/ui/ease.hpp"
#include "engine/ui/prompts.hpp"
#include "present/common/notices.hpp"
#include "present/menus/replay_actions.hpp"
#include "present/menus/run_kinds.hpp"
#include "present/menus/runs/run_pages.hpp"

namespace present {

RunnerMenu::RunnerMenu(const Services& services, Place from, RunKind kind)
    : services_(&services),
      current_(services.rulesets.current(kind.mode).ruleset),
      picker_(current_.mode() == runner::Mode::ship ? std::make_optional<SeverityPicker>(services, kind.severity)
                                                    : std::nullopt),
      menu_(make_buttons(), true),
      browser_(services, Place::runner_menu),
      board_id_(saves::board_for(services.rulesets.current(kind.mode), kind.severity)),
      board_open_(from == Place::replay) {
    lay_out();
}

std::vector<ui::Button> RunnerMenu::make_buttons() {
    const ui::Button start{"Play", [this] { play(); }};
    const ui::Button scores{"Leaderboard", [this] { toggle_board(); }};
    const ui::Button leave{"Return to Main Menu", [this] { services_->go({Place::hub}); }};
    if (picker_) {
        return {start, scores, {"Daily, Seed, Practice", [this] { open_runs(); }}, leave};
    }
    return {start, scores, leave, {"Quit Game", [this] { services_->go({Place::quit}); }}};
}

void RunnerMenu::play() const {
    if (picker_ && picker_->locked()) {
        services_->bus.publish(Refusal{picker_->how_to_unlock() + " this one."});
    } else {
        services_->go(run_from_menu(*services_, {current_.mode(), picker_ ? picker_->chosen() : 1}));
    }
}

void RunnerMenu::open_runs() {
    const RunKind kind{current_.mode(), std::min(picker_->chosen(), services_->state.highest_severity())};
    panel_ = TabbedPanel(services_->grid, "SHIP IT",
                         {{"Daily Run", [this, kind] { return daily_page(*services_, kind.mode); }},
                          {"Seed", [this, kind] { return seed_page(*services_, kind); }},
                          {"Practice", [this, kind] { return ship_practice_page(*services_, kind); }}});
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
    if (picker_) {
        const float tall = SeverityPicker::height(grid);
        const float left = std::max(buttons.right() + 24, grid.edges().right() - ui::margin - 500);
        const ui::Rect card = grid.upright() ? column.take_bottom(tall + gap).take_top(tall)
                                             : ui::Rect{left, buttons.bottom() - tall, 490, tall};
        picker_->place(card);
        window_.height = card.y - window_.y;
    }
    browser_.place(board_place_, board());
}

void RunnerMenu::toggle_board() {
    board_open_ = !board_open_;
    if (board_open_) {
        services_->state.reload();
    }
    if (board_open_ && picker_) {
        board_id_ = saves::board_for(services_->rulesets.current(current_.mode()),
                                     std::min(picker_->chosen(), services_->state.highest_severity()));
        browser_ = BoardBrowser(*services_, Place::runner_menu);
        lay_out();
    }
}

std::vector<saves::BoardId> RunnerMenu::boards() const {
    std::set<saves::BoardId> ids{board_id_};
    for (int severity = picker_ ? services_->state.highest_severity() : 1; severity >= 1; --severity) {
        ids.insert(saves::board_for(services_->rulesets.current(current_.mode()), severity));
    }
    for (const auto& [id, scores] : services_->state.leaderboards()) {
        if (id.ruleset.mode() == current_.mode()) {
            ids.insert(id);
        }
    }
    return {ids.begin(), ids.end()};
}

ui::Response RunnerMenu::turn_board(int step) {
    const std::vector<saves::BoardId> ids = boards();
    const auto place = std::ranges::find(ids, board_id_) - ids.begin();
    board_id_ = ids[(place + step + std::ssize(ids)) % std::ssize(ids)];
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
    if (panel_) {
        services_->bus.publish(pass_to(panel_, event));
    } else if (picker_ && !board_open_ && (picker_->handle(event) == ui::Response::moved || sideways)) {
        services_->bus.publish(ui::Response::moved);
    } else if (board_open_ && sideways && boards().size() > 1) {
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
    if (panel_) {
        panel_->update(passed);
    }
    board_shown_ = core::approach(board_shown_, board_open_ ? 1.0f : 0.0f, passed / slide_seconds);
}

/// The cast would only peep out from behind the board.
void RunnerMenu::draw_world(gfx::DrawList& list) const {
    if (!panel_ && board_shown_ < 0.5f) {
        backdrop_.draw(list, window_);
    } else if (!panel_ || !panel_->page().draw_world(list)) {
        backdrop_.draw_set(list, window_);
    }
}

void RunnerMenu::draw_prompts(const ui::Canvas& canvas) const {
    const bool turnable = board_open_ && boards().size() > 1;
    const ui::Prompt turn{"← →",
                          "← →",
                          picker_ ? "Severity" : "Other rules",
                          {},
                          turnable ? input::Actions{input::Action::right} : input::Actions()};
    const bool picking = picker_ && !board_open_ && canvas.device() != input::Device::touch;
    const std::vector<ui::Prompt> prompts{
        canvas.grid().upright() ? ui::Prompt{} : ui::choose_prompt, browsing() ? watch_prompt : ui::select_prompt,
        browsing() ? race_prompt : ui::Prompt{}, turnable || picking ? turn : ui::Prompt{}, ui::back_prompt};
    if (canvas.grid().upright()) {
        ui::draw_footer(canvas, prompts);
    } else {
        ui::draw_prompts(canvas, {title_.x, ui::footer(canvas.grid()).centre().y}, prompts);
    }
}

void RunnerMenu::draw_titles(const ui::Canvas& canvas, float board_share) const {
    const ui::Canvas own = canvas.layer(1 - 2 * board_share);
    if (picker_) {
        draw_menu_title(own, title_, "TIME TO", "SHIP IT", "Only what you push counts.");
        picker_->draw(own);
    } else {
        draw_menu_title(own, title_, "THE", "CORRIDOR", "One hit starts the chase. Two end it.");
    }
    if (!canvas.grid().upright()) {
        draw_menu_title(canvas.layer(2 * board_share - 1), title_, "THE", "TOP 10",
                        picker_ ? "A rocket marks a run that shipped." : "Scores to be beaten.");
    }
}

void RunnerMenu::draw_interface(const ui::Canvas& canvas) const {
    if (panel_) {
        panel_->draw(canvas);
        return;
    }
    const float shown = ui::ease_out(board_shown_);
    const bool upright = canvas.grid().upright();
    shade_left_side(canvas);
    draw_titles(canvas, shown);
    menu_.draw(canvas.layer(upright ? 1 - shown : 1), !browsing());
    browser_.draw(canvas.layer(shown, {40 * (1 - shown), 0}), board(), "LEADERBOARD", board_id_, browsing());
    draw_prompts(canvas);
}

}  // namespace present
