// Short tracks that are made on the spot, so that a modder can play one record by itself.
#pragma once

#include "sim/runner/rulebook/rulebook.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace editor {

/// The chunk as it is written, mirrored, and as it is written again, in its own place if it has one. It must be of the
/// `rules`, which must be those of tracks.
runner::TrackDef track_of_chunk(const runner::Rulebook& rules, const runner::ChunkDef& chunk);

}  // namespace editor
