// Where a hazard that Hoppy has only just missed went by, and the flinch that answers it. Whether a dodge was a near
// miss is the referee's call, so the flinch agrees with the word and the sound. Metres and seconds.
#pragma once

#include "engine/anim/rig/pose.hpp"
#include "present/runner/drive/playhead.hpp"

namespace present {

/// The way from Hoppy's middle to the hazard of this shape that passed on the latest tick: right and up, of length 1.
std::optional<gfx::vec2> bearing_of_dodged(const Playhead& playhead, const runner::HazardDef& shape);

/// How startled Hoppy is, 0..1, this long after a near miss.
float startle_at(float seconds);

/// Hoppy shies away from `bearing` and looks back at it over a shoulder. It is added to the run or the jump.
anim::Overlay flinching(gfx::vec2 bearing, float weight);

}  // namespace present
