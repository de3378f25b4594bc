#include "present/runner/menus/pause_menu.hpp"

#include "engine/ui/ease.hpp"
#include "present/common/settings/settings_panel.hpp"
#include "present/common/shading.hpp"
#include "present/runner/hud/mission_rows.hpp"
#include "present/runner/hud/status.hpp"

namespace present {

PauseMenu::PauseMenu(const Services& services, Route retry, std::function<void()> resume)
    : services_(&services),
      menu_(ui::lined_up({{"Resume", std::move(resume)},
                          {"Retry", [this, route = std::move(retry)] { services_->go(route); }},
                          {"Settings", [this] { settings_ = settings_panel(*services_); }},
                          {"Menu", [this] { services_->go({Place::runner_menu}); }}},
                         {title_x, 270, 300, 56}, {0, 68})) {}

ui::Response PauseMenu::handle(const input::InputEvent& event) {
    return settings_ ? pass_to(settings_, event) : menu_.handle(event);
}

void PauseMenu::update(float seconds) {
    age_ += seconds;
    menu_.update(seconds);
    if (settings_) {
        settings_->update(seconds);
    }
}

void PauseMenu::draw(const ui::Canvas& canvas) const {
    if (settings_) {
        settings_->draw(canvas);
        return;
    }
    const ui::Canvas sheet = canvas.layer(ui::ease_out(age_ / 0.15f));
    // It keeps to the sides, so that the player can see what they will be resuming into.
    shade_left_side(sheet);
    shade_foot(sheet);
    sheet.text({title_x, 200}, "PAUSED", ui::outlined(ui::display(72)));
    menu_.draw(sheet);
    constexpr float width = 410;
    const ui::Rect first{sheet.edges().right() - ui::margin - width, 200, width, 102};
    sheet.text({first.x + 16, first.y - 24}, "MISSIONS", ui::outlined(ui::display(26)));
    draw_missions(sheet, first, services_->story);
    draw_controls(sheet);
}

}  // namespace present
