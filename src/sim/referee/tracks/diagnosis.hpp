// Says why an obstacle cannot be got past, and looks for the smallest edit after which it can, a search at a time.
#pragma once

#include <memory>

#include "sim/referee/tracks/judgement.hpp"
#include "sim/referee/tracks/way_finder.hpp"

namespace referee {

/// An obstacle that a `WayFinder` gave up on.
struct DeadEnd {
    const Obstacle* obstacle = nullptr;
    Stretch approach;          ///< From far enough back that a way could be chosen afresh.
    std::string_view opening;  ///< What the player came from rest at: "the start", "the checkpoint" or "the boss".
    bool blocked = false;      ///< No amount of time or warning would help.
};

DeadEnd dead_end(const WayFinder& finder, const Obstacle& obstacle, std::string_view opening);

/// Finds out whether it is `blocked`, and returns the fault, with no fix yet. It adds the presses tried to `spent`.
TrackFault diagnose(const runner::Rulebook& rules, const runner::TrackLayout& layout, const TrackScene& scene,
                    SearchCache& cache, const std::set<int>& ignored, DeadEnd& end, int& spent);

class FixFinder {
public:
    /// All must outlive this.
    FixFinder(const runner::Rulebook& rules, const runner::TrackLayout& layout, SearchCache& cache,
              const std::set<int>& ignored, const DeadEnd& end);

    /// Returns the presses that it tried, or the like of that in other work.
    int step();
    /// There once it is done. If no delay will do, the fix is to remove the item.
    const std::optional<Fix>& found() const { return found_; }

private:
    int begin_trial();

    const runner::Rulebook* rules_;
    const runner::TrackLayout* layout_;
    SearchCache* cache_;
    const std::set<int>* ignored_;
    DeadEnd end_;
    std::vector<Fix> untried_;  // The next is last.
    std::unique_ptr<TrackScene> scene_;
    std::optional<WayFinder> trial_;
    std::optional<Fix> found_;
};

}  // namespace referee
