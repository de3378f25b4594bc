#include "scenes/runner/menus/pause_menu.hpp"

#include "scenes/runner/hud/status.hpp"
#include "scenes/runner/menus/backdrop.hpp"
#include "ui/ease.hpp"

namespace scenes {

PauseMenu::PauseMenu(const Services& services, std::function<void()> resume)
    : menu_(ui::lined_up({{"Resume", std::move(resume)},
                          {"Retry", [&services] { services.go({Place::runner_game, runner::IntroMode::brief}); }},
                          {"Menu", [&services] { services.go({Place::runner_menu}); }}},
                         {title_x, 300, 300, 56}, {0, 68})) {}

void PauseMenu::update(float seconds) {
    age_ += seconds;
    menu_.update(seconds);
}

void PauseMenu::draw(const ui::Canvas& canvas) const {
    const ui::Canvas sheet = canvas.layer(ui::ease_out(age_ / 0.15f));
    // It keeps to one side, so that the player can see what they will be resuming into.
    shade_left_side(sheet);
    sheet.text({title_x, 230}, "PAUSED", ui::outlined(ui::display(72)));
    menu_.draw(sheet);
    draw_controls(sheet);
}

}  // namespace scenes
