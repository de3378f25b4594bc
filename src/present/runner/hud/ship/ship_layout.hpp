// Where the panels that Ship It adds to the HUD go. Like the rest, they keep off the lanes. Grid units.
#pragma once

#include "present/runner/hud/hud_layout.hpp"
#include "sim/runner/run.hpp"

namespace present {

inline constexpr float pop_up_pitch = 38;

struct ShipLayout {
    ui::Rect branch;
    ui::Rect pop_ups;  ///< A whole number of rows.
    ui::Rect notices;  ///< Banners, a gate's offer and tips hang from its top, one beneath another.
    ui::Rect foot;     ///< A tip stands on its bottom while `tips_at_foot`.
};

/// `below` is where the score's column is free from.
ShipLayout ship_layout(const ui::Canvas& canvas, float below);

/// While a boss or a fork has the top of the picture. On a phone a tip there would reach down over the track, so it is
/// at the foot as soon as the prompts for the controls have left that.
bool tips_at_foot(const ui::Grid& grid, const runner::Run& run);

/// For which a run opens with those prompts.
inline constexpr float controls_seconds = 5;

}  // namespace present
