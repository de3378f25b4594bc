// The skeletons, gaits and spring chains of the cast. Metres, standing on y = 0 and facing -Z.
#pragma once

#include "engine/anim/rig/rig.hpp"

namespace art {

/// The Meadow's human keeper: 22 bones, 1.78 m tall.
const anim::Rig& kern_rig();

/// 1.8 m to the tips of the ears.
const anim::Rig& hoppy_rig();

/// The Deadline.
const anim::Rig& hound_rig();

}  // namespace art
