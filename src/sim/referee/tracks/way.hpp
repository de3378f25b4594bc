// The way through as it is shown: where Hoppy is on each tick when every press lands on time, how much room each press
// has, and trails that follow it. Ticks count from the start line.
#pragma once

#include <set>

#include "sim/referee/tracks/judgement.hpp"
#include "sim/referee/tracks/way_finder.hpp"

namespace referee {

class WayTracer {
public:
    /// The finder must be done. All must outlive this.
    WayTracer(const runner::Tuning& tuning, const TrackScene& scene, const WayFinder& finder,
              const std::set<int>& ignored);

    bool done() const { return next_ > finder_->moves().size(); }
    /// Adds the way up to the next press, and that press, or else the way to the tick `end`. Returns an obstacle that
    /// some mistiming of the presses so far runs into, although the earliest and the latest do not.
    const Obstacle* step(Ticks end, Judgement& judgement);

private:
    Ticks due(std::size_t move) const;
    void run_to(Ticks tick, runner::Input last, Judgement& judgement);
    Ticks first_chance(std::size_t move) const;
    bool gets_through(Ticks shift) const;
    WayPress measure() const;
    const Obstacle* try_mistimings();

    const runner::Tuning* tuning_;
    const TrackScene* scene_;
    const WayFinder* finder_;
    const std::set<int>* ignored_;
    std::vector<runner::Player> bodies_;  // By tick, with every press on time.
    std::size_t next_ = 0;
    std::size_t burst_ = 0;  // The first of the moves since Hoppy was last at rest.
};

/// Trails that take the way through between two times, split where they would grow too long. They leave out fights, the
/// edges of set pieces and the spots that are at fault.
runner::TrackItems trails_along(const Judgement& judgement, runner::Pulses from, runner::Pulses until);

}  // namespace referee
