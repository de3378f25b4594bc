// How a trail's presses take it from lane to lane, for the editor's model and its pictures. Lanes count from the left.
#pragma once

#include <algorithm>

#include "sim/runner/geometry.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace present {

/// The lane that a trail is in, or is moving to, at that time on the track.
inline int trail_lane(const runner::TrackItem& trail, runner::Pulses at) {
    int lane = trail.lane;
    for (const runner::TrailPress& press : trail.presses) {
        if (trail.at + press.after <= at) {
            lane += static_cast<int>(press.button == runner::Button::right) -
                    static_cast<int>(press.button == runner::Button::left);
            lane = std::clamp(lane, 0, runner::lane_count - 1);
        }
    }
    return lane;
}

}  // namespace present
