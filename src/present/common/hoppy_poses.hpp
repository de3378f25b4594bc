// What Hoppy does in the corridor besides running and emoting, as overlays for the animator. Seconds; each `weight` is
// 0..1.
#pragma once

#include "engine/anim/rig/pose.hpp"

namespace present {

/// `rise` goes from 1 at take-off, through 0 at the top, to -1 on the way down.
anim::Overlay leaping(float rise, float weight);
/// Pitched forward, arms wheeling.
anim::Overlay stumbling(float since_hit, float weight);
/// Sitting on the floor, dazed.
anim::Overlay floored(float time, float weight);

}  // namespace present
