// What Hoppy can run along in Ship It, above the floor. The track owns them. Metres, in the frame of geometry.hpp.
#pragma once

#include <span>

#include "engine/core/blend.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace runner {

struct Deck {
    int id = 0;
    const DeckDef* shape = nullptr;
    LaneMask lanes = 0;
    double near_z = 0;
    double length = 0;
    double near_height = 0;
    double far_height = 0;
    double speed = 0;  ///< Its own, toward Hoppy, in m/s.

    double far_z() const { return near_z - length; }
    bool covers(double z) const { return z <= near_z && z > far_z(); }
    /// Of its top. Beyond an end, it is that end's.
    double height_at(double z) const {
        return core::mix(near_height, far_height, core::saturate((near_z - z) / length));
    }
    /// Adds it to the footing at `z`, if it is there.
    void raise(Footing& footing, double z) const {
        for (int lane = 0; lane < lane_count && covers(z); ++lane) {
            if (has_lane(lanes, lane)) {
                footing.height[lane] = std::max(footing.height[lane], height_at(z));
            }
        }
    }
};

/// The stretch of track that a set piece takes up.
struct Zone {
    const SetPieceDef* piece = nullptr;
    double near_z = 0;
    double far_z = 0;  ///< Out of sight until the last of its chunks has been laid.

    bool covers(double z) const { return z <= near_z && z > far_z; }
};

}  // namespace runner
