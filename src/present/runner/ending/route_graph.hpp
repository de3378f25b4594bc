// The way that a run of Ship It has come, drawn as git draws a history: a node for each stage, in the column of the
// door that led to it. Seconds, and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/runner/run.hpp"

namespace present {

/// From the top down, with each stage in words, and the tag last. It grows a stage at a time as `age` rises.
void draw_route_graph(const ui::Canvas& canvas, ui::Rect room, const runner::Run& run, float age);
/// Until that is whole.
float route_graph_seconds(const runner::Run& run);

/// The same on one line, with no words but the last place's name, and with the stages that were still to come.
void draw_route_line(const ui::Canvas& canvas, ui::Rect row, const runner::Run& run);

}  // namespace present
