// Reads the tracks among the records. Private to content.
#pragma once

#include <span>

#include "data/content/records/record_index.hpp"
#include "sim/runner/rulebook/rulebook.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace content {

/// In the order that they are shown. Each is checked against its version among `versions`. One whose version is known
/// but cannot be played with these packs is left out, which is no fault of its own.
std::vector<runner::ListedTrack> read_tracks(const RecordIndex& records, std::span<const runner::Rulebook> versions,
                                             int latest_version, std::vector<Problem>& problems);

}  // namespace content
