// Darkens the world where a menu stands over it. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"

namespace present {

/// The left edge of a menu's title and buttons.
inline constexpr float title_x = 90;

void shade_left_side(const ui::Canvas& canvas);
/// For prompts to be read against, whatever is running by.
void shade_foot(const ui::Canvas& canvas);

}  // namespace present
