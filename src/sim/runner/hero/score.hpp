// The score of a run, in points. Time survived is multiplied; bonuses are not.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/ticks.hpp"

namespace runner {

class Score {
public:
    /// Pays for one tick at `rate` points a second.
    void accrue(double rate, double multiplier) {
        multiplier_ = multiplier;
        best_multiplier_ = std::max(best_multiplier_, multiplier);
        sixtieths_ += rate * multiplier;
    }

    void award(int points) { bonus_total_ += points; }
    /// For one that something else was paid by.
    void note_multiplier(double multiplier) { best_multiplier_ = std::max(best_multiplier_, multiplier); }
    void drop_multiplier() { multiplier_ = 1; }

    double exact() const { return sixtieths_ / core::ticks_per_second + static_cast<double>(bonus_total_); }
    std::int64_t points() const { return static_cast<std::int64_t>(exact()); }
    std::int64_t bonus_total() const { return bonus_total_; }
    double multiplier() const { return multiplier_; }
    double best_multiplier() const { return best_multiplier_; }

private:
    double sixtieths_ = 0;  // Whole numbers at the shipped rates, so ten seconds is 100 points and never 99.999.
    std::int64_t bonus_total_ = 0;
    double multiplier_ = 1;
    double best_multiplier_ = 1;
};

}  // namespace runner
