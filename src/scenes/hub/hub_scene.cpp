#include "scenes/hub/hub_scene.hpp"

#include "scenes/notices.hpp"
#include "ui/prompts.hpp"

namespace scenes {

HubScene::HubScene(const Services& services)
    : services_(&services),
      menu_(ui::lined_up({{"The Corridor", [&services] { services.go({Place::runner_menu}); }},
                          {"The Lab", [&services] { services.go({Place::lab}); }},
                          {"Quit Game", [&services] { services.go({Place::quit}); }}},
                         {title_x, 400, 400, 58}, {0, 70})) {}

void HubScene::update(double seconds) {
    backdrop_.update(static_cast<float>(seconds));
    menu_.update(static_cast<float>(seconds));
}

void HubScene::draw_interface(const ui::Canvas& canvas) const {
    shade_left_side(canvas);
    draw_menu_title(canvas, "CODEBASE", "CORRIDOR", "Outrun the Deadline.");
    menu_.draw(canvas);
    ui::draw_prompts(canvas, {title_x, 664}, {ui::choose_prompt, ui::select_prompt, {"F11", "", "Fullscreen"}});
    draw_notices(canvas, services_->state->notices());
}

}  // namespace scenes
