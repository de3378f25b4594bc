// The planner, with a memory of its long searches. An edit leaves most of a track as it was, though perhaps moved in
// time, and it is the hard and the hopeless spots that cost the most to judge again. What it returns does not depend on
// what it has been asked before.
#pragma once

#include <map>
#include <vector>

#include "sim/referee/planner.hpp"

namespace referee {

class SearchCache {
public:
    explicit SearchCache(const runner::Tuning& tuning) : tuning_(&tuning) {}

    const runner::Tuning& tuning() const { return *tuning_; }

    /// A plan for a person's reflexes, on a terrain, in at most `limit` presses tried. It adds those to `spent`.
    std::optional<Plan> search(const Stance& start, const Course& course, int limit, int& spent);

private:
    const runner::Tuning* tuning_;
    std::map<std::uint64_t, std::optional<std::vector<Move>>> known_;  // With ticks counted from the start.
};

}  // namespace referee
