// Says which place the corridor shows: each stage's own, then its boss's arena, with a doorway into each. The arena's
// comes just before the fight, and the next stage's rises as the last is cleared. In Ship It that one stands at the
// fork, and shows the place behind the door that Hoppy is heading for. WorldView owns it. Hears PlayheadCut. Metres.
#pragma once

#include "engine/core/listeners.hpp"
#include "present/runner/drive/playhead.hpp"
#include "present/runner/world/corridor_view.hpp"

namespace present {

class Itinerary {
public:
    /// Builds every place that the run can come to, so that no doorway drops a frame.
    Itinerary(const Playhead& playhead, core::EventBus& bus, CorridorView& corridor);

    /// Before the corridor's own.
    void update();

private:
    /// Where the way into the stage's arena is, in distance scrolled.
    double arena_doorway() const;
    void cut();
    void open_next_stage();
    void follow_route();

    const Playhead* playhead_;
    CorridorView* corridor_;
    int leg_ = 0;  ///< Of the last place that the corridor was given: twice the stage, and one more for its arena.
    core::Listeners listeners_;
};

}  // namespace present
