// Tells the player about trouble with their files, in full, in a strip across the top of the screen.
#pragma once

#include "ui/canvas.hpp"

namespace scenes {

/// Draws nothing when there are none.
void draw_notices(const ui::Canvas& canvas, const std::vector<std::string>& notices);

}  // namespace scenes
