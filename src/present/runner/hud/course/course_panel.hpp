// A track's panel, in the stage's corner: how far the run has come, a bar with the checkpoints, bosses and finish, and
// the next medal's score. It is posed from the run alone. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/referee/tracks/judgement.hpp"
#include "sim/runner/run.hpp"

namespace present {

struct MedalGoal {
    referee::Medal medal = referee::Medal::none;
    std::int64_t score = 0;
};

/// The least score above this one that would earn a better medal, if there is one.
std::optional<MedalGoal> next_medal(const referee::Medals& medals, std::int64_t score);

/// The run must be on a track. Until the medals are known, the checkpoints or the place have their row.
void draw_course_panel(const ui::Canvas& canvas, const runner::Run& run, const std::optional<referee::Medals>& medals);

}  // namespace present
