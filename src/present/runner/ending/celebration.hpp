// The seconds between the last boss and the end of a run that ships: the tag being pushed, the headline and confetti.
// It is posed from the run's own clock, so a replay shows it too. Seconds, and grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

inline constexpr std::string_view release_headline = "v1.0 SHIPPED";

/// The run must have been released.
void draw_celebration(const ui::Canvas& canvas, const Playhead& playhead);

/// Two bursts from the bottom corners, `age` after they went off.
void draw_confetti(const ui::Canvas& canvas, float age);

}  // namespace present
