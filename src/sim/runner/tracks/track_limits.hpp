// How long and how dense a track may be. Within these, a run has room for all of it and a link stays short. A track
// that is past one is refused, where one that is merely unfair is for the referee. Seconds, m/s and tenths of a metre.
#pragma once

#include <string>

#include "sim/runner/tracks/track_def.hpp"

namespace runner {

inline constexpr int least_track_seconds = 4;
inline constexpr int max_track_seconds = 300;
inline constexpr int least_track_speed = 12;
inline constexpr int max_track_speed = 30;
/// More than the longest track has at the fastest tempo, and little enough that no sum of two overflows.
inline constexpr Pulses max_track_pulses = 1000 * pulses_a_beat;

/// Over the whole track, which counts as at least ten seconds long. See `parts_in`.
inline constexpr int max_parts_a_second = 6;
/// However long it is. The record of any such track is within what the JSON reader takes.
inline constexpr int max_track_parts = 1400;
inline constexpr int max_author_presses = 3000;
inline constexpr std::size_t max_track_id_bytes = 90;

inline constexpr int max_deck_height = 32;
inline constexpr int max_deck_speed = 12;
inline constexpr auto deck_models = core::words("rack", "ramp", "pipeline", "lift", "platform", "frame");

/// How short and how long an item of one kind may be, in pulses.
struct LengthRange {
    Pulses least = 0;
    Pulses most = 0;
};
LengthRange lengths_of(ItemKind kind, Music music);

/// A deck counts as two, any other item as one, and each press of a trail as one more.
int parts_in(const TrackItems& items);
int parts_allowed(const TrackDef& track);

/// The bar and the beat, each counted from 1: "bar 3, beat 2.5".
std::string bar_and_beat(Pulses at);

/// A sentence that names the first limit which a tidy track is past, or nothing.
std::string broken_limit(const TrackDef& track);

}  // namespace runner
