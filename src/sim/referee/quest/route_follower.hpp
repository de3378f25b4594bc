// How the quest bot gets about: it pushes the stick along the land's routes, and steps aside when it is held up.
// Metres, with places as (x, z).
#pragma once

#include "sim/region/region.hpp"

namespace referee {

class RouteFollower {
public:
    /// Call each tick. `goal` may move.
    region::Controls toward(const region::Region& region, region::vec2 goal);
    /// For when something else has moved Hoppy.
    void forget() { corners_.clear(); }

private:
    region::vec2 goal_{0};
    std::vector<region::vec2> corners_;  ///< Those still to pass, with the next at the back.
    core::Ticks held_up_ = 0;
    core::Ticks sidestep_ = 0;
    float side_ = 1;
};

}  // namespace referee
