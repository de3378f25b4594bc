// The part of the HUD that only Ship It and tracks have. `Hud` owns it for those. Seconds, and grid units.
#pragma once

#include "present/runner/hud/ship/branch_panel.hpp"
#include "present/runner/hud/ship/pop_ups.hpp"
#include "present/runner/tutorial/tip_card.hpp"

namespace present {

class ShipHud {
public:
    ShipHud(const Playhead& playhead, core::EventBus& bus)
        : playhead_(&playhead), branch_(playhead), pop_ups_(playhead, bus) {}

    void announce(const std::string& text, ui::Color color) { pop_ups_.add(text, text, color); }
    void update(float seconds);
    /// `panels_shown` is 0 while a cinematic has the screen, and `below` is where the score's column is free from.
    /// `tips` may be null.
    void draw(const ui::Canvas& canvas, float panels_shown, float below, const TipCard* tips) const;

private:
    const Playhead* playhead_;
    BranchPanel branch_;
    PopUps pop_ups_;
};

}  // namespace present
