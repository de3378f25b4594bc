// The faults of a track that need no search: things that cannot share their time or their place, and trails that lead
// into harm. Each comes with its fix.
#pragma once

#include <set>

#include "sim/referee/tracks/judgement.hpp"
#include "sim/referee/tracks/track_scene.hpp"

namespace referee {

std::vector<TrackFault> find_clashes(const runner::Rulebook& rules, const runner::TrackLayout& layout,
                                     const TrackScene& scene);

/// `trail` counts among the track's trails. The obstacles of the `ignored` items have been blamed already.
std::optional<TrackFault> find_bait(const runner::Rulebook& rules, const runner::TrackLayout& layout,
                                    const TrackScene& scene, int trail, const std::set<int>& ignored);

}  // namespace referee
