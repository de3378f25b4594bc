// All that a player, or a bot, says to Hoppy in one tick of a region.
#pragma once

#include "sim/region/records/basics.hpp"

namespace region {

struct Controls {
    vec2 move{0};  ///< Over the ground as (x, z), at most 1 long. The scene has turned it by the camera.
    bool sprint = false;
    bool block = false;
    bool glide = false;  ///< The jump button is held.
    // Fresh presses.
    bool jump = false;
    bool attack = false;
    bool dodge = false;
    bool interact = false;
    bool eat = false;
    bool lead = false;  ///< Asks the companion to show the way, or to stop.
};

}  // namespace region
