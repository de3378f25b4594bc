// The last row of the boss bar in Ship It: the streak on the weak point, the health that floods are giving back, and
// the time that is left. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/runner/run.hpp"

namespace present {

/// The run must be in a fight of Ship It.
void draw_duel_row(const ui::Canvas& canvas, const runner::Run& run, ui::Rect row);

}  // namespace present
