// Carries a monster over open ground, and nowhere else: so it is never in water or in a wall, and it costs no
// collision queries. Metres, m/s and radians.
#pragma once

#include "engine/physics/character.hpp"
#include "sim/region/land/land.hpp"

namespace region {

class MonsterLegs {
public:
    /// The land must outlive this.
    MonsterLegs(const Land& land, vec2 place, float yaw);

    const physics::CharacterState& body() const { return body_; }

    /// The unit way to set out in for `goal`, round whatever is between. Call it at most once a tick.
    vec2 way_to(vec2 goal);
    bool way_is_straight() const { return corners_.empty(); }
    /// The velocity that a tick of striving for `wanted` gives.
    vec2 paced(vec2 wanted) const;
    void launch(vec2 velocity) { pace_ = velocity; }
    /// One tick. It slides along ground that is not open.
    void move(vec2 velocity);
    /// One tick, over ground that is known to be open.
    void run(vec2 velocity);
    /// `rate` is in rad/s.
    void turn_toward(float yaw, float rate);

private:
    const Land* land_;
    physics::CharacterState body_;
    vec2 pace_{0};
    std::vector<vec2> corners_;  ///< The next is last.
    core::Ticks route_life_ = 0;
};

}  // namespace region
