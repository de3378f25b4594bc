// Where a boss is drawn: ahead of Hoppy, beside the track or behind, and on its leap from one to another. The rules
// know nothing of it, and start every shot at `boss_z`. Metres, in the frame of sim/runner/geometry.hpp.
#pragma once

#include "engine/gfx/space.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace present {

/// How much of a boss is at each station.
struct StationMix {
    float beside = 0;
    float behind = 0;
    float leap = 0;  ///< 1 at the top of a leap, and 0 at a station.

    float away() const { return beside + behind; }
    float ahead() const { return 1 - away(); }
    float mixed(float if_ahead, float if_beside, float if_behind) const {
        return ahead() * if_ahead + beside * if_beside + behind * if_behind;
    }
};

StationMix station_mix(runner::Station station);
/// `share` of the way through a leap. Between a station and itself there is none.
StationMix leaping(const StationMix& from, const StationMix& to, float share);

/// How high above the floor the middle of a boss is at those two stations.
inline constexpr float beside_height = 2.1f;
inline constexpr float behind_height = 0.7f;

/// The middle of a boss, which is at `home` when ahead and at `flank` along X when behind.
gfx::vec3 station_place(const StationMix& mix, gfx::vec3 home, float flank);
/// The same as a frame, turned toward the lanes and shrunk until a figure's whole space is clear of them.
gfx::Transform station_root(const StationMix& mix, gfx::vec3 home, float flank);

}  // namespace present
