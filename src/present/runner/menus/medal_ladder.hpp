// A track's medals with the score that each takes, and the referee's verdict on it. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/track_visit.hpp"

namespace present {

/// As a list, best first, with those up to `held` lit and ticked. `marked` stands out.
void draw_medal_list(const ui::Canvas& canvas, ui::Rect place, const TrackVisit& visit, referee::Medal held,
                     referee::Medal marked);
/// Side by side, each over its score, for a strip about 80 high.
void draw_medal_strip(const ui::Canvas& canvas, ui::Rect place, const TrackVisit& visit);
/// The fair badge and its word, or why there is none, against the right of `place`. It needs `verdict_width`.
void draw_verdict(const ui::Canvas& canvas, ui::Rect place, const TrackVisit& visit);
inline constexpr float verdict_width = 160;

}  // namespace present
