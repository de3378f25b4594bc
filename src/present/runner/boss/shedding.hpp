// The parts that come off a boss. Whether one is still on depends on health alone, so a seek shows the right state.
// Metres, along the world's axes.
#pragma once

#include "present/runner/boss/boss_figure.hpp"

namespace present {

struct LoosePart {
    float lost_at = 0;  ///< It comes off once health is down to this. Below 0 it never does.
    float side = 1;     ///< It flies to the right at 1, and to the left at -1.
    int number = 0;     ///< Sets its flight apart from its neighbours'.
};

/// Where a part that belongs at `seat` is: there, tumbling away, or gone, which is at the scale `vanishing`. It flies
/// up, outward and away from the player, and never falls below its seat, so it cannot pass for a shot.
gfx::Transform shed_from(const gfx::Transform& seat, const LoosePart& part, const BossPose& pose);

}  // namespace present
