// The first screen: the game's title, a card for each place to go, and a quiet row for the rest, which mostly opens
// panels. What a link has brought is shown in place of them until it is closed.
#pragma once

#include "present/common/pages/tabbed_panel.hpp"
#include "present/common/scene.hpp"
#include "present/common/worn_scarf.hpp"
#include "present/menus/backdrop.hpp"
#include "present/menus/landing_card.hpp"
#include "present/menus/place_card.hpp"

namespace present {

class HubScene final : public Scene {
public:
    /// A route `from` a replay opens on the list of them, and one with a `request` on its landing card.
    explicit HubScene(const Services& services, const Route& route = {});
    HubScene(const HubScene&) = delete;
    HubScene& operator=(const HubScene&) = delete;

    void handle(const input::InputEvent& event) override;
    void update(double seconds) override;
    void draw_world(gfx::DrawList& list) const override;
    void draw_interface(const ui::Canvas& canvas) const override;
    bool wants_text() const override { return panel_ && panel_->page().wants_text(); }
    Bookmark bookmark() const override;
    void return_to(const Bookmark& bookmark) override;

    /// The cards, and then the quiet row.
    const ui::Menu& menu() const { return menu_; }

private:
    /// The modes come first, and the first of them is the largest. There is room for six.
    std::vector<PlaceCard> make_cards();
    PlaceCard ship_it_card();
    std::vector<ui::Button> make_buttons();
    bool has_ship_it() const { return services_->rulesets.has(runner::Mode::ship); }
    void open_runs(int tab);
    void open_logbook();
    void open_regions();
    void lay_out();
    void place_cards(ui::Rect room);
    void draw_menu(const ui::Canvas& canvas) const;

    const Services* services_;
    Backdrop backdrop_{*services_, Backdrop::Pose::greeting};
    std::vector<PlaceCard> cards_ = make_cards();
    ui::Menu menu_{make_buttons()};
    ui::Rect title_;
    std::optional<LandingCard> landing_;
    std::optional<TabbedPanel> panel_;
    std::string opened_by_ = "Replays";  ///< The label of the panel's button. A route opens no other.
};

}  // namespace present
