// A whole track restated for the planner: what is underfoot on each tick, and when each obstacle shows and is level
// with Hoppy. Power-ups are left out, so a way through never counts on one. Ticks count from the start line.
#pragma once

#include <vector>

#include "sim/referee/planner.hpp"
#include "sim/runner/tracks/track_layout.hpp"

namespace referee {

struct Obstacle {
    Mark mark;
    int item = 0;  ///< Index into the track's items, of a hazard or of the deck whose face this is.
};

struct TrackScene {
    TrackScene(const runner::Rulebook& rules, const runner::TrackLayout& layout);

    /// At rest on that tick, on whatever is in the lane.
    Stance standing(const runner::Tuning& tuning, Ticks tick, int lane) const;
    /// Those that may be level with Hoppy at some time in the span, and perhaps a few before it.
    std::span<const Obstacle> obstacles_near(runner::TickSpan span) const;

    Terrain terrain;
    std::vector<Obstacle> obstacles;  ///< In order of arrival.
    Ticks longest_obstacle = 0;
};

}  // namespace referee
