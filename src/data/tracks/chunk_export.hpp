// Writes a part of a track as a chunk of Ship It, for a pack.
#pragma once

#include "engine/core/text.hpp"
#include "sim/runner/rulebook/rulebook.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace tracks {

/// Of the hazards, decks, trails and gate that start in the range, with their timing kept to the tick. Throws
/// core::InputError, with words for the player, if they would make no chunk.
core::NamedText chunk_record(const runner::Rulebook& ship, const runner::TrackDef& track, runner::Pulses from,
                             runner::Pulses until);

}  // namespace tracks
