// The first screen: the game's title, and the places that it offers.
#pragma once

#include "scenes/runner/menus/backdrop.hpp"
#include "scenes/scene.hpp"
#include "scenes/worn_scarf.hpp"
#include "ui/menu.hpp"

namespace scenes {

class HubScene final : public Scene {
public:
    explicit HubScene(const Services& services);

    void handle(const platform::InputEvent& event) override { services_->bus->publish(menu_.handle(event)); }
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override { backdrop_.draw(list); }
    void draw_interface(const ui::Canvas& canvas) const override;

private:
    const Services* services_;
    Backdrop backdrop_{Backdrop::Pose::greeting, worn_scarf(services_->story)};
    ui::Menu menu_;
};

}  // namespace scenes
