// The edits that may mend a fault, and how each is worded.
#pragma once

#include "sim/referee/tracks/judgement.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace referee {

Fix removal(const runner::Catalog& catalog, const runner::TrackDef& track, int item);
Fix delay(const runner::Catalog& catalog, const runner::TrackDef& track, int item, Fix::Moves moves, runner::Pulses by);

/// The result is tidy.
runner::TrackDef with_fix(runner::TrackDef track, int item, const Fix& fix);

}  // namespace referee
