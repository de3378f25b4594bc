#include "scenes/runner/menus/pause_menu.hpp"

#include "scenes/runner/hud/status.hpp"
#include "ui/ease.hpp"

namespace scenes {

PauseMenu::PauseMenu(const Services& services, std::function<void()> resume)
    : menu_(ui::lined_up({{"Resume", std::move(resume)},
                          {"Retry", [&services] { services.go({Place::runner_game, runner::IntroMode::brief}); }},
                          {"Menu", [&services] { services.go({Place::runner_menu}); }}},
                         {470, 290, 340, 56}, {0, 68})) {}

void PauseMenu::update(float seconds) {
    age_ += seconds;
    menu_.update(seconds);
}

void PauseMenu::draw(const ui::Canvas& canvas) const {
    const ui::Canvas sheet = canvas.layer(ui::ease_out(age_ / 0.15f));
    sheet.fill(canvas.bounds(), gfx::faded(ui::night, 0.62f));
    sheet.text({640, 220}, "PAUSED", ui::outlined(ui::display(76, ui::white, ui::Align::centre)));
    menu_.draw(sheet);
    draw_controls(sheet);
}

}  // namespace scenes
