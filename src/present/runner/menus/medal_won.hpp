// Sent as a medal that betters the player's best on a track lands on the result screen.
#pragma once

#include "sim/referee/tracks/judgement.hpp"

namespace present {

struct MedalWon {
    referee::Medal medal = referee::Medal::bronze;
};

}  // namespace present
