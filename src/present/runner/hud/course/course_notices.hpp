// What a track says for a few seconds: its name, a checkpoint, a victory lap and the finish. All are posed from the run
// alone, which must be on a track. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// They hang from the top of `room`, above the horizon, and move that down past themselves.
void draw_course_notices(const ui::Canvas& canvas, const Playhead& playhead, ui::Rect& room);
/// From the finish line on.
void draw_finish_banner(const ui::Canvas& canvas, const Playhead& playhead);

}  // namespace present
