// Finds the presses that take a person along a track, a search at a time. The player learns of each obstacle only when
// it has shown for the reaction time, and cannot take back a press made before then. An obstacle that cannot be got
// past is noted and left out, so that the rest is still judged. Ticks count from the start line.
#pragma once

#include <deque>
#include <set>
#include <vector>

#include "sim/referee/tracks/search_cache.hpp"
#include "sim/referee/tracks/track_scene.hpp"
#include "sim/referee/wall_choices.hpp"

namespace referee {

/// A part of a track to find a way along.
struct Stretch {
    Stance start;
    Ticks watching_from = 0;  ///< Nothing was seen before this, as after a restart.
    Ticks until = 0;          ///< The last tick on which an obstacle that counts can arrive.
};

class WayFinder {
public:
    /// The scene and the cache must outlive this. It leaves out the obstacles of the `ignored` items.
    WayFinder(const TrackScene& scene, SearchCache& cache, const Stretch& stretch, const std::set<int>& ignored = {});

    bool done() const { return news_.empty(); }
    /// Makes one search, and returns the presses that it tried.
    int step();

    const Stretch& stretch() const { return stretch_; }
    const std::vector<Move>& moves() const { return moves_; }
    /// In the order that they were met.
    const std::vector<const Obstacle*>& hopeless() const { return hopeless_; }
    /// Where the way stood, between two presses, on that tick or at its start.
    Stance stance_on(Ticks tick) const;

private:
    /// Obstacles that become known on one tick.
    struct News {
        Ticks learnt = 0;
        std::vector<const Obstacle*> obstacles;
    };

    std::optional<Stance> stance_for(std::size_t kept, const News& news) const;
    Course course_for(const Stance& stance, const News& news) const;
    void give_up();

    SearchCache* cache_;
    Stretch stretch_;
    std::deque<News> news_;
    std::vector<const Obstacle*> known_;
    std::vector<Move> moves_;
    std::vector<const Obstacle*> hopeless_;
    std::size_t undone_ = 0;              // How many of the last moves the next search may change.
    std::optional<WallChoices> choices_;  // Yet to be tried, once changing moves has failed.
};

}  // namespace referee
