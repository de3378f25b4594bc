// Says which place the corridor shows on a track: the track's own, and each boss's arena for as long as its item, with
// a doorway into each. The corridor is measured from the start line, so a moment looks the same wherever the run
// opened. WorldView owns it. Hears PlayheadCut. Metres and seconds.
#pragma once

#include <vector>

#include "engine/core/listeners.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/corridor_view.hpp"

namespace present {

/// In order, and never empty. Each is entered at a join of the floor.
std::vector<Visit> visits_along(const runner::TrackLayout& layout, const runner::Catalog& catalog);

class CourseItinerary {
public:
    CourseItinerary(const Playhead& playhead, core::EventBus& bus, CorridorView& corridor);

    /// It updates the corridor too.
    void update(float seconds);

private:
    /// The last whose doorway is behind the camera.
    std::size_t visit_reached() const;
    void open_next_doorway();
    void cut();

    const Playhead* playhead_;
    CorridorView* corridor_;
    runner::SharedTrack layout_;  ///< That the visits are of.
    std::vector<Visit> visits_;
    std::size_t here_ = 0;
    double metres_ = 0;
    core::Listeners listeners_;
};

}  // namespace present
