// Every way that Hoppy gets about but on foot: gliding, swimming, climbing, burrowing and riding. Hero owns it, and
// asks it first in each tick. It needs only a land and a body, so the lab drives it too. Appends MotionChanged and
// HeroJumped. Metres, m/s and ticks.
#pragma once

#include "engine/physics/character.hpp"
#include "sim/region/controls.hpp"
#include "sim/region/events.hpp"
#include "sim/region/moves/climb.hpp"

namespace region {

class Traversal {
public:
    /// What Hoppy is able to do in this tick.
    struct Ability {
        bool glide = false;
        bool swim = false;
        bool climb = false;
        bool in_control = true;  ///< Not while swinging, reeling or fallen, which end a glide or a climb.
        float updraft = 0;       ///< 0..1.
    };

    /// The land must outlive this.
    explicit Traversal(const Land& land) : land_(&land) {}

    /// Steps the body unless Hoppy is on foot, and says whether it did.
    bool step(physics::Character& body, const Controls& controls, const Ability& ability, Events& events);
    /// Dives in at one hole, and comes up at the other.
    void burrow(vec3 hole, vec3 exit, Events& events);
    /// Call before each step of a ride, with where the feet go.
    void ride(vec3 seat, float yaw, Events& events);
    /// Hops off, at this velocity over the ground.
    void dismount(physics::Character& body, vec2 velocity, Events& events);
    /// For a body that has been put somewhere else.
    void reset(Events& events) { change_to(Motion::on_foot, events); }

    Motion motion() const { return motion_; }
    /// Since the motion began. A burrow's first `moves::dig_in` are the dive.
    core::Ticks ticks() const { return ticks_; }
    /// Whether the sword, the lid and the roll are out of the question.
    bool busy() const { return motion_ != Motion::on_foot && motion_ != Motion::gliding; }
    /// While climbing or mantling.
    const std::optional<Climb>& climb() const { return climb_; }

private:
    void change_to(Motion motion, Events& events);
    /// From on foot or a glide, to whatever the place and the controls call for.
    void choose_motion(const physics::CharacterState& body, const Controls& controls, const Ability& ability,
                       Events& events);
    bool opens_ears(const physics::CharacterState& body, const Controls& controls, const Ability& ability) const;
    bool grabs(const physics::CharacterState& body, vec2 stick);
    /// How far the feet are under the surface. Below zero above it, and on dry land.
    float depth_of(vec3 feet) const;
    void glide(physics::Character& body, const Controls& controls, float updraft);
    void swim(physics::Character& body, const Controls& controls, Events& events);
    void climb_on(physics::Character& body, const Controls& controls, bool in_control, Events& events);
    void mantle(physics::Character& body, Events& events);
    void tunnel(physics::Character& body, Events& events);

    const Land* land_;
    Motion motion_ = Motion::on_foot;
    core::Ticks ticks_ = 0;
    vec3 here_{0};      ///< The feet, as the last step began.
    vec3 velocity_{0};  ///< Of a glide or a swim.
    vec3 from_{0};      ///< Where a mantle, a burrow or a ride began.
    vec3 to_{0};        ///< Where it leads, or the shore that is floundered to.
    float ride_yaw_ = 0;
    std::optional<Climb> climb_;
    core::Ticks leaning_ = 0;  ///< Against a face.
    core::Ticks regrab_ = 0;   ///< Until another can be held.
};

}  // namespace region
