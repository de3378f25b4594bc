// Where a playtest opens, so that the player has a moment to look before anything must be done. Ticks count from the
// start line.
#pragma once

#include "sim/referee/tracks/judgement.hpp"
#include "sim/runner/tracks/track_progress.hpp"

namespace present {

/// A little before `cursor`, at rest on the way through. If the judgement is null or of another track, it is in a lane
/// that is empty for a while instead. Near the start line, it is the start line.
runner::TrackSetup fair_start(const runner::Catalog& catalog, runner::SharedTrack track, runner::Pulses cursor,
                              const referee::Judgement* judgement);

}  // namespace present
