// Where the picture stands on a track's course, and in its song. All of it is worked out from the playhead alone, so it
// is the same however the run came to be there. The run must be on a track. Metres and seconds.
#pragma once

#include <optional>

#include "present/runner/drive/playhead.hpp"

namespace present {

inline const runner::TrackLayout& layout_of(const runner::Run& run) {
    return *run.progress()->layout();
}

/// How far the picture is from the start line.
double metres_along(const Playhead& playhead);
/// Where on screen something is that is level with Hoppy on `tick`.
float z_on_course(const Playhead& playhead, core::Ticks tick);
/// Since the picture passed `tick`, and negative before. It stands still from a catch.
float seconds_past(const Playhead& playhead, core::Ticks tick);

/// 1 on each beat, dying away before the next. It is 0 once the run is over, and for those who want no flashes.
float beat_pulse(const Playhead& playhead);

/// What is left of a boss's item after it was beaten.
struct VictoryLap {
    float age = 0;
    float left = 0;
    core::Ticks from = 0;
    core::Ticks until = 0;
};
std::optional<VictoryLap> victory_lap(const Playhead& playhead);

/// Whether the boss's cinematic that is playing may take the camera. The corridor keeps its speed through one, so it
/// may not if there is anything to be seen coming during it or just after.
bool road_is_clear_to_film(const runner::Run& run);

}  // namespace present
