// The first screen: the game's title, the places that it offers, and the panels of other runs, progress and settings.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/pages/tabbed_panel.hpp"
#include "present/common/scene.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/menus/backdrop.hpp"

namespace present {

class HubScene final : public Scene {
public:
    /// Coming `from` a replay, it opens on the list of them.
    explicit HubScene(const Services& services, Place from = Place::hub);
    HubScene(const HubScene&) = delete;
    HubScene& operator=(const HubScene&) = delete;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    bool wants_text() const override { return panel_ && panel_->page().wants_text(); }
    bool symmetric() const override { return panel_.has_value(); }

    const ui::Menu& menu() const { return menu_; }

private:
    /// The Meadow first, then those of packs.
    std::vector<ui::Button> region_buttons() const;
    std::vector<ui::Button> small_buttons();
    ui::Menu make_menu();
    void open_runs(int tab);
    void open_logbook(int tab);

    const Services* services_;
    Backdrop backdrop_{Backdrop::Pose::greeting, worn_scarf(services_->story)};
    int page_ = 0;  ///< After the first, each lists regions that it had no room for.
    ui::Menu menu_;
    std::optional<TabbedPanel> panel_;
};

}  // namespace present
