// Where the parts of the HUD that come and go may stand, clear of its corners and of touch_layout.hpp. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"

namespace present {

/// How far in from the left edge the vitals and the tracker reach.
inline constexpr float corner_width = 296;
inline constexpr float minimap_radius = 76;

ui::vec2 minimap_centre(const ui::Grid& grid);
/// The most that the tracker takes, or a race's clock.
ui::Rect tracker_area(const ui::Grid& grid);

struct RegionHudLayout {
    ui::Rect guardian;  ///< Its name and its health.
    ui::Rect banner;
    ui::Rect first_gain;  ///< The others follow below.
    ui::Rect speech;      ///< Bubbles stay in it.
    ui::Rect aside;       ///< The same for those whose speaker is not pointed at.
    ui::vec2 aside_tip{0};
    ui::Rect pointers;  ///< The arrow to an objective that is out of the picture stands on a side of it.
    ui::Rect card;      ///< A sign's words stand at the foot of it.
};

RegionHudLayout region_hud_layout(const ui::Canvas& canvas);

}  // namespace present
