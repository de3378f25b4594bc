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

    void handle(const platform::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override { backdrop_.draw(list); }
    void draw_interface(const ui::Canvas& canvas) const override;

    const ui::Menu& menu() const { return menu_; }

private:
    /// The Meadow first, then those of packs.
    std::vector<ui::Button> region_buttons() const;
    ui::Menu make_menu();

    const Services* services_;
    Backdrop backdrop_{Backdrop::Pose::greeting, worn_scarf(services_->story)};
    int page_ = 0;  ///< After the first, each lists regions that it had no room for.
    ui::Menu menu_;
};

}  // namespace scenes
