// Short tracks for the tests of the preview. At 140 beats a minute and 16 m/s, a beat is 3/7 s and 48/7 m.
#pragma once

#include "sim/runner/tracks/track_layout.hpp"

namespace present {

constexpr runner::Pulses beats(int count) {
    return count * runner::pulses_a_beat;
}

inline runner::TrackItem hazard_on_beat(int beat, int lane, std::string id) {
    return {beats(beat), runner::ItemKind::hazard, lane, std::move(id)};
}

inline runner::SharedTrack small_track(runner::TrackItems items, int length = 32) {
    runner::TrackDef track{.length = beats(length), .items = std::move(items)};
    runner::tidy(track);
    return runner::lay_out_track(std::move(track));
}

}  // namespace present
