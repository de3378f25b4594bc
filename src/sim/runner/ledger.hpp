// A run's score and tallies, handed to each system that scores or counts something. Sends bonus_awarded.
#pragma once

#include "sim/runner/events.hpp"

namespace runner {

struct Ledger {
    Score score;
    Tallies tallies;
    BossHistory bosses;

    void award(int points, Bonus reason, Events& events) {
        score.award(points);
        events.push_back(BonusAwarded{points, reason});
    }
};

}  // namespace runner
