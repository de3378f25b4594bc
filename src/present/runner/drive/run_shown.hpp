// What is on screen, for listeners that outlive the scenes and so have no playhead to read.
#pragma once

#include "sim/runner/run.hpp"

namespace present {

struct Playhead;

/// Sent before the events of each tick.
struct RunShown {
    const runner::Run* run = nullptr;  ///< As the tick has left it. The pointer is good only during delivery.
};

/// Sent whenever the views are updated, with or without a tick. A track's song keeps time by it.
struct PlayheadShown {
    const Playhead* playhead = nullptr;  ///< Good only during delivery.
};

}  // namespace present
