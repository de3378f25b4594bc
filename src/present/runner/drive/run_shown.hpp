// Sent before the events of each tick, for listeners that outlive the scenes and so have no playhead to read.
#pragma once

#include "sim/runner/run.hpp"

namespace present {

struct RunShown {
    const runner::Run* run = nullptr;  ///< As the tick has left it. The pointer is good only during delivery.
};

}  // namespace present
