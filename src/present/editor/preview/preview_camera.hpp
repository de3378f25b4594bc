// The preview's camera. It stands high and to the right, so that time runs up and to the right as on the timeline, and
// a jump shows as an arc. It turns and zooms to frame the track in any part of the picture. Metres and grid units.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "engine/ui/grid.hpp"

namespace present {

/// With the floor at `cursor_z` low in `area`, and the farthest that is drawn near its top.
gfx::Camera preview_camera(ui::Rect picture, ui::Rect area, float cursor_z);
/// From the camera through a point of the picture. It is not of unit length.
gfx::vec3 ray_through(const gfx::Camera& camera, ui::Rect picture, ui::vec2 point);

}  // namespace present
