// Where the panels that Ship It adds to the HUD go. Like the rest, they keep off the lanes. Grid units.
#pragma once

#include "present/runner/hud/hud_layout.hpp"

namespace present {

inline constexpr float pop_up_pitch = 38;

struct ShipLayout {
    ui::Rect branch;
    ui::Rect pop_ups;  ///< A whole number of rows.
    ui::Rect notices;  ///< Banners, a gate's offer and tips hang from its top, one beneath another.
    ui::Rect foot;     ///< A tip stands on its bottom while a boss or a fork has the top of the picture.
};

/// `below` is where the score's column is free from.
ShipLayout ship_layout(const ui::Canvas& canvas, float below);

}  // namespace present
