// The one way in for a track from outside, whether it came as a file, a code or a link.
#pragma once

#include "engine/core/text.hpp"
#include "sim/runner/replay/rulesets.hpp"

namespace tracks {

/// Whether the text is meant as a track in any of those forms.
bool holds_track(std::string_view text);

/// The version of the rules that the track names. Throws core::InputError if this game lacks that, or a record that the
/// track uses.
const runner::Rulebook& rules_of(const runner::TrackDef& track, const runner::Rulesets& rulesets);

/// Whether or not it can be played here. Throws core::InputError.
runner::ListedTrack read_any(const core::NamedText& file);

/// A track that can be played here. Throws core::InputError.
runner::ListedTrack open_track(const core::NamedText& file, const runner::Rulesets& rulesets);

}  // namespace tracks
