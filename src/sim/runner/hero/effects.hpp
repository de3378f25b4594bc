// The power-ups that Hoppy carries and that change nothing but damage and score. Nitro lives in `Pace` and Super Jump
// in `Player`, so that whoever predicts speed or movement predicts those too.
#pragma once

#include "engine/core/ticks.hpp"

namespace runner {

struct Effects {
    core::Countdown lgtm;
    bool shield = false;
    bool code_review = false;
};

/// How much of a power-up is left. Both times are 0 for one that is held until it is used or lost.
struct EffectStatus {
    bool active = false;
    core::Ticks remaining = 0;
    core::Ticks total = 0;
};

}  // namespace runner
