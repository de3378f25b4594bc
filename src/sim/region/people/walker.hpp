// The body of a villager or the companion. It rides the terrain and slides along the land's clearance, so it is always
// on open ground: it meets the same solids as the character controller, and water too, for a small part of the cost.
// Call one of `walk_to` and `stand` each tick. Metres, m/s and radians, with places as (x, z).
#pragma once

#include "engine/physics/character.hpp"
#include "sim/region/land/land.hpp"

namespace region {

/// Someone to be walked round.
struct Neighbour {
    vec2 at{0};
    float distance = 0;  ///< To be kept, from middle to middle.
};

struct Agility {
    float acceleration = 0;  ///< m/s².
    float turn_rate = 0;     ///< rad/s at the most.
};

class Walker {
public:
    /// Seconds. It slows toward a place as if to cover what is left in this long.
    static constexpr float arrival_ease = 0.4f;

    /// Starts on the open ground nearest `place`. The land must outlive this.
    Walker(const Land& land, const Agility& agility, vec2 place, float yaw);

    /// `goal` must be open. It may move from tick to tick, and a route is found again only when needed.
    void walk_to(vec2 goal, float pace, std::span<const Neighbour> crowd);
    /// Comes to rest, and turns toward `facing` if there is one.
    void stand(std::optional<vec2> facing, std::span<const Neighbour> crowd);

    const physics::CharacterState& body() const { return body_; }
    vec2 place() const { return {body_.position.x, body_.position.z}; }
    /// The unit way in which it last meant to walk.
    vec2 bearing() const { return bearing_; }

private:
    /// Where to head for now: the goal if it is near and in plain view, or else a corner of a route to it.
    vec2 next_corner(vec2 goal);
    bool sees(vec2 target) const;
    vec2 round_crowd(vec2 wanted, std::span<const Neighbour> crowd) const;
    vec2 along_walls(vec2 wanted) const;
    /// One tick toward the `wanted` velocity. A step that would end off open ground is not taken.
    void move(vec2 wanted);
    void turn_toward(vec2 way);

    const Land* land_;
    Agility agility_;
    physics::CharacterState body_;
    vec2 bearing_{0};
    float spin_ = 0;             ///< rad/s.
    std::vector<vec2> corners_;  ///< Those still to pass, with the next at the back.
    core::Ticks stalled_ = 0;
    core::Ticks squeezing_ = 0;  ///< After a stall, for how long it keeps strictly to a route and brushes past others.
};

}  // namespace region
