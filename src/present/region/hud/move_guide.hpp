// What the interface says and shows of each move: on the card that grants it, in the satchel and in the journal.
#pragma once

#include <string>

#include "engine/ui/canvas.hpp"
#include "sim/region/records/basics.hpp"

namespace present {

std::string_view title_of(region::Move move);
/// With the controls of the canvas's device, as the player has bound them.
std::string how_to(region::Move move, const ui::Canvas& canvas);
/// `size` is half its width, in grid units.
void draw_move_icon(const ui::Canvas& canvas, region::Move move, ui::vec2 centre, float size);

}  // namespace present
