// Draws the desk at the foot of the editor: the timeline, with the referee's way, tightness and faults on it, and the
// overview of the whole track. Grid units.
#pragma once

#include "present/editor/screen/workbench.hpp"

namespace present::editing {

/// `ghost` is what is about to be placed. Keys and pads work a cell of the grid, which `cell_cursor` shows.
void draw_timeline(const ui::Canvas& canvas, const Workbench& bench, const TrackItems& ghost, bool cell_cursor);
void draw_overview(const ui::Canvas& canvas, const Workbench& bench);

}  // namespace present::editing
