// What stays in the corners of the picture during play. Grid units; each keeps to the canvas's edges.
#pragma once

#include "present/region/map/map_image.hpp"

namespace present {

/// Hearts, guard, bits and food. `throb`, 0..1, swells the hearts.
void draw_vitals(const ui::Canvas& canvas, const region::Region& region, float throb);
/// The tracked objective, with its count and distance. `flash`, 0..1, lights its rim.
void draw_tracker(const ui::Canvas& canvas, const region::Region& region, float flash);
/// With the hour beneath it. `view_yaw` is the camera's, in radians.
void draw_minimap(const ui::Canvas& canvas, const MapImage& map_image, const region::Region& region, float view_yaw);

/// "2 / 5" for a step that counts, and otherwise empty.
std::string written_tally(const region::QuestDef& quest, const region::Progress& progress);

}  // namespace present
