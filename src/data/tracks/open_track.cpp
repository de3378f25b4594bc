#include "data/tracks/open_track.hpp"

#include <fmt/core.h>

#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace tracks {

bool holds_track(std::string_view text) {
    return is_code(text) || is_record(text);
}

const runner::Rulebook& rules_of(const runner::TrackDef& track, const runner::Rulesets& rulesets) {
    const runner::Rulebook* rules = rulesets.of_track(track);
    if (rules == nullptr && rulesets.has(runner::Mode::track) &&
        track.rules > rulesets.current(runner::Mode::track).ruleset.version) {
        throw core::InputError(fmt::format(
            "That track needs version {} of the rules for tracks, from a later version of the game.", track.rules));
    }
    if (rules == nullptr) {
        throw core::InputError("That track cannot be played with this content or tuning.");
    }
    if (const std::string unknown = unknown_id(rules->catalog, track); !unknown.empty()) {
        throw core::InputError(unknown);
    }
    return *rules;
}

runner::ListedTrack read_any(const core::NamedText& file) {
    return is_code(file.text) ? runner::ListedTrack{.track = decode_track(file.text)} : read_record(file);
}

runner::ListedTrack open_track(const core::NamedText& file, const runner::Rulesets& rulesets) {
    runner::ListedTrack listed = read_any(file);
    rules_of(listed.track, rulesets);
    return listed;
}

}  // namespace tracks
