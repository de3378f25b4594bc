// How the quest bot gets anywhere: on foot by the land's routes, and to a spot that has a way by each of the ways that
// lead up to it. Stranded, it takes the map's fast travel. Metres, with places as (x, z).
#pragma once

#include "sim/referee/quest/decision.hpp"
#include "sim/referee/quest/route_follower.hpp"

namespace referee {

/// The first move that the ways to the spot need and Hoppy lacks.
std::optional<region::Move> move_lacked(const region::Spot* spot, const region::Region& region);

class Traveller {
public:
    /// Call each tick. `spot` is the one that the goal lies at, or null for one on open ground.
    Decision toward(const region::Region& region, region::vec2 goal, const region::Spot* spot = nullptr);
    /// The same, and then uses the thing, or walks into it if it takes no press.
    Decision use(const region::Region& region, const region::Thing& thing);
    /// For a race: on foot where that is possible, and otherwise straight through the air or the water.
    region::Controls race_to(const region::Region& region, region::vec3 gate, float radius);
    /// For when something else has moved Hoppy.
    void forget();

private:
    Decision follow_leg(const region::Region& region);
    Decision begin_leg(const region::Region& region, const region::Spot& spot, const region::Spot* here);
    /// Back to open ground, and on to the goal.
    Decision on_foot(const region::Region& region, region::vec2 goal);
    /// Climbs or swims whatever is in the way, and hops when held up. With `flying` it glides over what it can.
    region::Controls straight(const region::Region& region, region::vec2 goal, bool flying);

    RouteFollower follower_;
    const region::Spot* leg_ = nullptr;  ///< The spot whose way is being taken.
    std::size_t passed_ = 0;             ///< Of that way's places.
    core::Ticks leg_ticks_ = 0;
    bool flown_ = false;  ///< In this leg.
    core::Ticks stranded_ = 0;
    core::Ticks held_up_ = 0;
};

}  // namespace referee
