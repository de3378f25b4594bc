// The part of a track's result that tells of the run itself: its score and figures if it finished, and otherwise how
// far it got and what stopped it. Seconds, and grid units.
#pragma once

#include "data/recording/run_recorder.hpp"
#include "present/runner/menus/run_report.hpp"

namespace present {

/// The score counts up for this long.
inline constexpr float score_count_seconds = 0.7f;

/// `place` must be 236 high.
void draw_track_finish(const ui::Canvas& canvas, ui::Rect place, const RunReport& report,
                       const recording::RunRecorder& recorder, float age);
void draw_track_catch(const ui::Canvas& canvas, ui::Rect place, const RunReport& report, bool high_contrast, float age);

}  // namespace present
