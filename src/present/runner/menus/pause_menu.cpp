#include "present/runner/menus/pause_menu.hpp"

#include "engine/ui/ease.hpp"
#include "engine/unicode/direction.hpp"
#include "present/common/settings/settings_panel.hpp"
#include "present/common/shading.hpp"
#include "present/runner/hud/mission_rows.hpp"
#include "present/runner/hud/status.hpp"
#include "present/runner/menus/medal_ladder.hpp"

namespace present {

PauseMenu::PauseMenu(const Services& services, const runner::Run& run, Route retry, std::function<void()> resume)
    : services_(&services),
      visit_(retry.request ? retry.request->visit : nullptr),
      menu_({{"Resume", std::move(resume)},
             {visit_ ? "Restart" : "Retry", [this, route = std::move(retry)] { services_->go(route); }},
             {"Settings", [this] { settings_ = settings_panel(*services_); }},
             {visit_ ? "Tracks" : "Menu", [this] { services_->go({Place::runner_menu}); }}}),
      held_(run),
      mode_(run.rules().mode()) {
    lay_out();
}

/// It keeps to the sides, or upright to the ends, so that the player can see what they will be resuming into.
void PauseMenu::lay_out() {
    const ui::Grid& grid = services_->grid;
    const float row = std::max(56.0f, grid.target());
    ui::Rect column = menu_column(grid, 300);
    if (grid.upright()) {
        title_ = column.take_top(90);
        held_.place(ui::Rect(column).take_top(292));
        first_mission_ = column.take_top(96);
        menu_.place_row(1, menu_.size() - 1, column.take_bottom(row, 12), 10);
        menu_.place(0, column.take_bottom(row + 20));
        return;
    }
    column.take_bottom(ui::footer(grid).height);
    column = column.at_most(column.width, 100 + 4 * (row + 12));
    title_ = column.take_top(90, 10);
    for (int index = 0; index < menu_.size(); ++index) {
        menu_.place(index, column.take_top(row, 12));
    }
    constexpr float width = 410;
    first_mission_ = {grid.edges().right() - ui::margin - width, title_.y + 54, width, 102};
    ui::Rect side = grid.edges().grown(-ui::margin);
    side.take_bottom(ui::footer(grid).height - ui::margin);
    held_.place(side.take_right(width + 30));
}

ui::Response PauseMenu::handle(const input::InputEvent& event) {
    if (!settings_ && !held_.empty() && is_press(event, input::Action::page_on)) {
        held_.turn_page();
        return ui::Response::moved;
    }
    return settings_ ? pass_to(settings_, event) : menu_.handle(event);
}

void PauseMenu::update(float seconds) {
    age_ += seconds;
    lay_out();
    menu_.update(seconds);
    if (settings_) {
        settings_->update(seconds);
    }
}

void PauseMenu::draw_track_card(const ui::Canvas& canvas) const {
    const ui::Rect card{first_mission_.x, first_mission_.y, first_mission_.width, 156};
    canvas.card(card, ui::accent);
    ui::Rect room = card.grown(-14);
    ui::Rect heading = room.take_top(42, 6);
    draw_verdict(canvas, heading.take_right(verdict_width, 8), *visit_);
    canvas.fitted_text(heading.at(0, 0.5f), unicode::isolated(visit_->track().name), ui::display(24), heading.width);
    draw_medal_strip(canvas, room, *visit_);
}

void PauseMenu::draw(const ui::Canvas& canvas) const {
    if (settings_) {
        settings_->draw(canvas);
        return;
    }
    const ui::Canvas sheet = canvas.layer(ui::ease_out(age_ / 0.15f));
    const bool upright = canvas.grid().upright();
    shade_left_side(sheet);
    if (!upright) {
        shade_foot(sheet);
        draw_controls(sheet);
    }
    if (!upright && held_.empty() && !visit_) {
        sheet.text(first_mission_.at(0, 0) + ui::vec2(16, -24), "MISSIONS", ui::outlined(ui::display(26)));
    }
    sheet.text(title_.at(upright ? 0.5f : 0, 0.5f), "PAUSED",
               ui::outlined(ui::display(72, ui::white, upright ? ui::Align::centre : ui::Align::left)));
    menu_.draw(sheet);
    if (visit_) {
        draw_track_card(sheet);
        return;
    }
    const LiveMissions live = live_missions_in(mode_, services_->story);
    // Upright, a second would hide what is coming.
    const int missions = upright ? 1 : region::QuestLog::live_missions;
    if (held_.empty()) {
        draw_missions(sheet, first_mission_, services_->story, live, missions);
    } else if (std::optional<ui::Rect> room = held_.draw(sheet)) {
        draw_missions(sheet, room->take_top(first_mission_.height), services_->story, live, missions);
    }
}

}  // namespace present
