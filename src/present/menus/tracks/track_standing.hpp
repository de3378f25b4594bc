// How the player stands on a track, and on the content's tracks all told.
#pragma once

#include "present/menus/tracks/track_shelf.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

struct TrackStanding {
    referee::Medal medal = referee::Medal::none;
    std::optional<std::int64_t> best;
};

TrackStanding standing_on(const Services& services, const TrackEntry& entry);

struct MedalTally {
    std::array<int, 3> won{};  ///< On how many the player has at least bronze, silver and gold.
    int tracks = 0;
};

MedalTally tally_medals(const Services& services);

}  // namespace present
