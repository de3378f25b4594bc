// What a fairness check found. Checks run as separate jobs, and their findings are merged in the jobs' order, so a
// report does not depend on how many cores made it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/ticks.hpp"

namespace referee {

struct Unfairness {
    std::string subject;  ///< The id of a chunk, the kind of a boss, or a seed: what to check again to see it.
    std::string problem;
};

/// The case with the least to spare.
struct Tightest {
    core::Ticks ticks = 0;
    std::string where;  ///< Empty while no case has needed less than `ticks`.
};

struct Findings {
    /// The searches for the tightest cases start from these, and so see nothing roomier.
    static constexpr core::Ticks roomiest_reaction = 180;
    static constexpr core::Ticks roomiest_window = 31;
    static constexpr std::size_t most_examples = 20;

    std::int64_t cases = 0;
    std::int64_t unfair_cases = 0;
    std::vector<Unfairness> examples;      ///< The first for each subject, up to `most_examples`.
    Tightest reaction{roomiest_reaction};  ///< The slowest reaction that still gets through.
    Tightest window{roomiest_window};      ///< The widest span in which every press may land and still get through.

    bool fair() const { return unfair_cases == 0; }
    void report(Unfairness unfairness);
    void merge(const Findings& other);
};

}  // namespace referee
