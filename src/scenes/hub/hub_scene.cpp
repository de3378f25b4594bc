#include "scenes/hub/hub_scene.hpp"

#include "scenes/notices.hpp"
#include "ui/prompts.hpp"

namespace scenes {

HubScene::HubScene(const Services& services) : services_(&services), menu_(make_menu()) {}

std::vector<ui::Button> HubScene::region_buttons() const {
    std::vector<ui::Button> buttons;
    if (services_->story == nullptr) {
        return buttons;
    }
    for (const auto& [id, record] : services_->story->almanac->regions) {
        const Route route{.place = Place::region, .region = id};
        buttons.insert(id == "meadow" ? buttons.begin() : buttons.end(),
                       {record.name, [this, route] { services_->go(route); }});
    }
    return buttons;
}

ui::Menu HubScene::make_menu() {
    constexpr int regions_a_page = 3;
    std::vector<ui::Button> buttons = region_buttons();
    const int first = page_ == 0 ? 0 : 1 + (page_ - 1) * regions_a_page;
    const int room = page_ == 0 ? 1 : regions_a_page;
    buttons.erase(buttons.begin(), buttons.begin() + first);
    if (std::ssize(buttons) > room + 1) {
        buttons.resize(room);
        buttons.push_back({"More Regions", [this] { ++page_; }});
    }
    if (page_ == 0) {
        buttons.insert(buttons.begin(), {"The Corridor", [this] { services_->go({Place::runner_menu}); }});
        buttons.push_back({"The Lab", [this] { services_->go({Place::lab}); }});
        buttons.push_back({"Quit Game", [this] { services_->go({Place::quit}); }});
    } else {
        buttons.push_back({"Back", [this] { page_ = 0; }});
    }
    const float step = buttons.size() > 4 ? 58 : 70;
    return ui::Menu(ui::lined_up(std::move(buttons), {title_x, 344, 400, step - 11}, {0, step}));
}

void HubScene::handle(const platform::InputEvent& event) {
    const int page_before = page_;
    const auto* press = std::get_if<platform::Press>(&event);
    if (press != nullptr && press->is(platform::Action::back)) {
        page_ = 0;
    }
    services_->bus->publish(menu_.handle(event));
    if (page_ != page_before) {
        menu_ = make_menu();
    }
}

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
