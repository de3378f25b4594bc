// A track as a short code, to paste or to put in a link. docs/track-format.md gives the format, which never changes: a
// new one gets the next digit after "trk". A code ends in a checksum, and knows its own length, so words may follow it.
#pragma once

#include <string>
#include <string_view>

#include "sim/runner/tracks/track_def.hpp"

namespace tracks {

/// More than any track within the limits needs, with room for how mail wraps it.
inline constexpr std::size_t max_code_letters = 64'000;

/// The track must be tidy and within its limits.
std::string track_code(const runner::TrackDef& track);
/// "#track=CODE"
std::string track_link(const runner::TrackDef& track);

/// The code that has these letters between its version and its checksum.
std::string sealed_code(std::string_view letters);

/// Whether the text starts with a code, or holds a link to a track.
bool is_code(std::string_view text);

/// Takes what `is_code` does. The result is tidy and within its limits. Throws core::InputError.
runner::TrackDef decode_track(std::string_view text);

}  // namespace tracks
