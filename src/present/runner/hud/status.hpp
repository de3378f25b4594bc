// The HUD's permanent panels, each drawn from the run as it is now. They keep to the corners, clear of the lanes.
#pragma once

#include "engine/ui/prompts.hpp"
#include "present/runner/hud/hud_layout.hpp"
#include "sim/runner/replay/replay.hpp"

namespace present {

inline constexpr ui::Prompt quick_retry_prompt = ui::prompt_for({input::Action::retry}, "Run again");

/// Top left: score, multiplier and health, with the active power-ups beneath. `pulse` (0..1) swells the score.
/// In Ship It they are beside the health. A `score_to_beat` of 0 is not shown.
void draw_score(const ui::Canvas& canvas, const runner::Run& run, float pulse, std::int64_t score_to_beat);
/// Where the column beneath the score is free from, past its best and any boss bar.
float below_score(const ui::Canvas& canvas, const runner::Run& run, std::int64_t score_to_beat);
/// Top right: the stage, the way to its boss, the time, and the speed or in Ship It the perks and debts.
void draw_stage(const ui::Canvas& canvas, const runner::Run& run);
/// Bottom right: why the run is unranked, if it is.
void draw_marks(const ui::Canvas& canvas, runner::Marks marks);
/// Bottom middle.
void draw_controls(const ui::Canvas& canvas);

}  // namespace present
