// The three doors of a fork in words, a card over each lane, above the horizon. They are posed from the run alone, and
// take no presses: Hoppy chooses by steering. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The run must be at a fork.
void draw_fork_cards(const ui::Canvas& canvas, const Playhead& playhead);

}  // namespace present
