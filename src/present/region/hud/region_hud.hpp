// All that is shown over a region during play. It makes way for a conversation, and draws the dark of a defeat or
// a journey. Hears HeroStruck, HeroHealed, HeroArrived and QuestAdvanced. Seconds.
#pragma once

#include "present/region/drive/touch_controls.hpp"
#include "present/region/hud/cards.hpp"
#include "present/region/hud/control_hints.hpp"
#include "present/region/hud/notifications.hpp"
#include "present/region/hud/offer.hpp"
#include "present/region/hud/race_panel.hpp"
#include "present/region/hud/world_labels.hpp"
#include "present/region/map/map_image.hpp"

namespace present {

class RegionHud {
public:
    /// All four must outlive this.
    RegionHud(const RegionFrame& frame, const MapImage& map_image, const ThingsView& things, core::EventBus& bus);

    void update(float seconds);
    void draw(const ui::Canvas& canvas, const gfx::Camera& camera, const TouchControls& fingers) const;
    /// What a press of interact would do, which may be to put a card away.
    std::optional<Offer> offer() const;
    /// For such a press. Says whether it is used up.
    bool take_press() { return presence_ > 0 && cards_.take_press(); }

private:
    void draw_pinned(const ui::Canvas& canvas, const gfx::Camera& camera) const;
    /// Of no size if there is no card.
    ui::Rect card_and_prompt(const ui::Canvas& canvas) const;
    void draw_controls(const ui::Canvas& canvas, const TouchControls& fingers) const;
    void draw_guardian(const ui::Canvas& canvas) const;
    void draw_defeat(const ui::Canvas& canvas) const;
    /// Null unless one is after Hoppy.
    const region::Monster* guardian() const;

    const RegionFrame* frame_;
    const region::Region* region_;
    const MapImage* map_image_;
    const ThingsView* things_;
    WorldLabels labels_;
    Notifications notifications_;
    ControlHints hints_;
    Cards cards_;
    RacePanel race_;
    // Each of these runs from 0 to 1.
    float presence_ = 0;
    float prompt_presence_ = 0;
    float darkness_ = 0;
    float journey_ = 0;  ///< What is left of the dark that Hoppy arrives in.
    float throb_ = 0;
    float flash_ = 0;
    float guardian_trail_ = 1;  ///< Its share of health a moment ago.
    core::Listeners listeners_;
};

}  // namespace present
