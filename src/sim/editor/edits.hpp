// The changes that can be made to a track, each a pure function that returns it tidy. None checks a limit, which is
// for `History`. Items are named by value, so a selection outlasts any change to the rest. Times are pulses.
#pragma once

#include "sim/runner/tracks/track_catalog.hpp"

namespace editor {

using runner::Pulses;
using runner::TrackDef;
using runner::TrackItem;
using runner::TrackItems;

/// Those that start from `from` up to but not at `until`.
TrackItems items_in(const TrackDef& track, Pulses from, Pulses until);

/// If it has to, the finish line moves on to the end of the bar after the last item.
TrackDef with(TrackDef track, const TrackItems& added);
TrackDef without(TrackDef track, const TrackItems& removed);
TrackDef replaced(TrackDef track, const TrackItems& removed, const TrackItems& added);

/// They go no further back than the start line, and keep their spacing.
TrackItems moved(TrackItems items, Pulses by);
/// As far to the right, up to `lanes`, as all of them can go. To the left if it is negative.
TrackItems moved_across(const runner::Catalog& catalog, TrackItems items, int lanes);
TrackItems mirrored(const runner::Catalog& catalog, TrackItems items);

/// Everything from `at` on comes later, the finish line included, and what lies across `at` grows.
TrackDef with_time_inserted(TrackDef track, Pulses at, Pulses length);
/// What starts in the range goes, what lies across it shrinks, and the rest comes sooner.
TrackDef with_time_removed(TrackDef track, Pulses from, Pulses until);

/// A chunk's hazards, decks, trails and gate, with its timing kept to the tick.
TrackItems items_of_chunk(const runner::Catalog& catalog, const runner::ChunkDef& chunk, runner::Music music,
                          Pulses at);
/// Adds those. A chunk of a set piece brings that too, or lengthens one of the same that is near.
TrackDef stamped(TrackDef track, const runner::Catalog& catalog, const runner::ChunkDef& chunk, Pulses at,
                 bool mirror = false);

}  // namespace editor
