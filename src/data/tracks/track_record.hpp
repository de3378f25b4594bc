// A track as a record: JSON that a person can read and edit, with its times in beats. docs/track-format.md describes
// it. The same record serves as a file to send, as a draft, and as a part of a pack.
#pragma once

#include <functional>
#include <string>

#include "engine/core/text.hpp"
#include "engine/json/json.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace tracks {

inline constexpr std::size_t max_record_mebibytes = 1;

/// With no id, it gets one from its title.
std::string track_record(const runner::ListedTrack& listed);
inline std::string track_record(const runner::TrackDef& track) {
    return track_record(runner::ListedTrack{.track = track});
}

/// Hears a JSON Pointer, which is empty for the record as a whole, and what is wrong there.
using FaultListener = std::function<void(const std::string& where, const std::string& cause)>;

/// Reports every fault. If there is none, the track is tidy and within its limits.
runner::ListedTrack read_record(const json::Json& document, const FaultListener& report);
/// The same from text. Throws core::InputError, with a line for each of the first few faults.
runner::ListedTrack read_record(const core::NamedText& file);

/// Whether the text is JSON whose type is "track".
bool is_record(std::string_view text);

}  // namespace tracks
