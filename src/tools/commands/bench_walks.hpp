// Where `corridor bench` walks in a region: through the stretches that cost the most to draw. Metres, as (x, z).
#pragma once

#include <vector>

#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace tools {

struct BenchWalk {
    region::vec2 from;
    region::vec2 to;
};

/// Up to where most villagers are, into the thickest props elsewhere, and among the most monsters.
std::vector<BenchWalk> bench_walks(const region::WorldContent& content, const region::RegionDef& record);

/// A new game, but with the flags of the region's opening scene if it has one, since it is play that is timed.
region::Progress progress_past_opening(const region::WorldContent& content, const region::RegionDef& record);

}  // namespace tools
