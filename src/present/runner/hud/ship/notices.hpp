// What hangs at the top of Ship It's picture for a few seconds: the banner of a stage or of a set piece, and a gate's
// offer. All are posed from the run alone. Each draws from the top of `room`, and moves that down past itself. Grid
// units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The place of a card of that size. The one beneath slides down as this one is `shown`, 0..1.
ui::Rect hang_notice(ui::Rect& room, float width, float height, float shown);

/// "STAGE 2 OF 5", or "STAGE 7" once there is no last one.
std::string stage_title(const runner::Run& run, std::string_view of = " OF ");

/// 0..1, from two seconds before the set piece starts.
float set_piece_banner_presence(const runner::Run& run);

void draw_ship_banner(const ui::Canvas& canvas, const Playhead& playhead, ui::Rect& room);
/// What taking the next gate gives beside what passing it up does, with the one that Hoppy is heading for lit.
void draw_gate_offer(const ui::Canvas& canvas, const runner::Run& run, ui::Rect& room);

}  // namespace present
