// The one language that hazards, projectiles and telegraphs all speak: a colour and a chevron for each thing to do.
#pragma once

#include "art/palette.hpp"
#include "runner/boss/shot.hpp"

namespace scenes {

enum class Answer : std::uint8_t { jump, roll, left, right };

/// For something that takes up `blocked`. `lane` is where the question is asked from, which settles the way out when
/// both sides are open.
Answer answer_to(const runner::HazardDef& shape, runner::LaneMask blocked, int lane);
/// For one state of a timed hazard.
Answer answer_to(const runner::BeamState& beam, const runner::Tuning& tuning);

gfx::Color color_of(Answer answer);
/// The roll, in radians, that makes an upward chevron show it.
float chevron_turn(Answer answer);

}  // namespace scenes
