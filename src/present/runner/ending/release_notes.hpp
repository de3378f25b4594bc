// The first page of the ending: the grade, what the next one needs, and the route. Seconds, and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/runner/run.hpp"

namespace present {

ui::Color color_of(runner::Grade grade);
/// "12,000 more for an A", or a word of praise at the top.
std::string next_grade_line(const runner::Tuning& tuning, const runner::Summary& summary);

/// The page fills in as `age` rises, and the grade is stamped last, at this age.
float grade_stamped_at(const runner::Run& run);
void draw_release_notes(const ui::Canvas& canvas, ui::Rect room, const runner::Run& run, float age, bool still);

}  // namespace present
