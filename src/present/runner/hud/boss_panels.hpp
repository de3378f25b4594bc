// The interface of a boss fight. The cards are drawn from the cinematic's progress alone.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// Top middle: name, health, phase, time left, and which tools hurt, or in Ship It the streak and any flood.
/// `trailing_health` (0..1) lags the real share, to show the size of a blow. As `taunting` (0..1) rises, the top line
/// gives way to the phase's taunt, if any. The run must have an encounter.
void draw_boss_bar(const ui::Canvas& canvas, const runner::Run& run, float trailing_health, float taunting);

/// The title card and hint of an entrance, or the banner of a defeat. `bonus` is what the defeat paid, and `pushed` the
/// points of the commits that it pushed.
void draw_boss_cards(const ui::Canvas& canvas, const Playhead& playhead, int bonus, int pushed = 0);

}  // namespace present
