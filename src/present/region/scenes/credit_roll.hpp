// A scene's credits. They open on the game's name, roll up a shaded column for as long as the shots last, and close on
// a last card. Seconds and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/region/scenes/scene_shots.hpp"

namespace present {

/// On the left of a wide screen, and all of an upright one.
ui::Rect credit_column(const ui::Grid& grid);

/// `picture` is what the letterbox leaves, and `place` is the region's name.
void draw_credit_roll(const ui::Canvas& canvas, ui::Rect picture, const SceneMoment& moment, std::string_view place);

/// A gold rule with a diamond in its middle.
void draw_flourish(const ui::Canvas& canvas, ui::vec2 centre, float width);

}  // namespace present
