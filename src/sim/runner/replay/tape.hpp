// Writes a run into a replay as it is played.
#pragma once

#include "sim/runner/replay/replay.hpp"

namespace runner {

/// Steps `run`, which must stand at the end of `replay`, and adds the step to it. A finished run is sealed.
void step_on_tape(Run& run, Input input, Events& events, Replay& replay);

/// Makes the replay's claims those of `run`, which must stand at its end.
void seal(Replay& replay, const Run& run);

}  // namespace runner
