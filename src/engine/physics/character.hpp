// The kinematic character controller: one step a tick, from what its player intends to where its feet are.
// A capsule that floats a step above the feet meets walls and ceilings. A disc of rays beneath it finds the ground,
// and the feet ride at their mean height, which is exact on a slope and turns stairs into something close to one.
// Metres, seconds and radians. +Y is up; at yaw 0 the character faces -Z, and positive yaw turns it left.
#pragma once

#include <optional>

#include "engine/core/ticks.hpp"
#include "engine/physics/world.hpp"

namespace physics {

/// A character's size and agility. The defaults suit a grown human.
struct CharacterSettings {
    float radius = 0.3f;
    float height = 1.75f;
    float crouched_height = 1.2f;
    float step_height = 0.35f;     ///< The tallest edge that is walked up, or down without a fall.
    float steepest_slope = 0.8f;   ///< Anything steeper is slid down.
    float acceleration = 20;       ///< m/s².
    float braking = 28;            ///< m/s², against the way it is moving.
    float air_control = 0.3f;      ///< The share of both that is left in the air.
    float turn_rate = 10;          ///< rad/s at the most.
    float gravity = 20;            ///< m/s². Twice the real pull, which makes a jump feel crisp.
    float jump_speed = 6;          ///< m/s at take-off.
    float crouch_seconds = 0.25f;  ///< From standing to fully down.
};

struct Intent {
    vec2 velocity{};      ///< Wanted over the ground, as (x, z).
    bool strafe = false;  ///< Keeps the present facing.
    bool crouch = false;
    bool jump = false;  ///< A fresh press.
    /// m/s upward, in place of gravity, for a swim or a glide. The velocity is then taken as it is given.
    std::optional<float> rise;
};

struct CharacterState {
    vec3 position{};   ///< Between the feet.
    vec3 velocity{};   ///< What the last step really moved, over its length.
    float yaw = 0;     ///< Never wrapped, so two states can be blended.
    float crouch = 0;  ///< 0 standing, 1 fully down.
    bool grounded = false;
};

class Character {
public:
    /// Starts out of any solid, and on the ground if that is within a step. The world must outlive this.
    Character(const World& world, const CharacterSettings& settings, vec3 position, float yaw = 0);

    void step(const Intent& intent);

    /// Sets the velocity over the ground at a stroke, for a roll or a knock.
    void launch(vec2 velocity) { momentum_ = {velocity.x, momentum_.y, velocity.y}; }
    /// Leaves the ground, or changes a flight, at this upward speed.
    void leap(float speed);

    /// In place of `step`, for a climb or a ride: moves there through anything, and is left at rest in the air.
    void carry_to(vec3 position);

    /// For a facing that is not the way of travel. The next intent must strafe to keep it.
    void turn_by(float angle) { state_.yaw += angle; }

    const CharacterState& state() const { return state_; }

private:
    struct Ground {
        float height = 0;
        vec3 normal{0, 1, 0};
        vec2 brink{};  ///< The unit way over an edge, when most of the disc is already past it.
    };

    /// Pushes the capsule out of whatever it is in, since a sweep cannot start from there.
    void leave_overlaps();
    void break_free();
    /// It rises from a crouch only where there is headroom.
    void bend(bool crouch);
    void turn(const Intent& intent);
    void accelerate(vec2 wanted);
    void try_jump(bool pressed);
    /// Moves as far as it can, and turns what is left of `motion` along each surface that it meets.
    void slide(vec3 motion);
    /// Puts the feet on the ground if they were on it and it is within a step, or if they have fallen to it.
    void settle(float height_before);
    /// The mean of the ground under the disc, from a step above `from_height` down to `lowest`.
    std::optional<Ground> find_ground(float from_height, float lowest) const;
    Capsule capsule(float crouch) const;

    const World* world_;
    CharacterSettings settings_;
    CharacterState state_;
    vec3 momentum_{};        ///< m/s. Its y is zero on the ground, whatever the slope.
    Ground ground_;          ///< The last that was touched.
    bool touching_ = false;  ///< On the ground, or being lifted by it in a jump, which a cliff must not do for long.
    core::Ticks jump_wait_ = 0;   ///< For how many more steps a press stays buffered.
    core::Ticks edge_grace_ = 0;  ///< For how many more steps a jump is allowed after walking off an edge.
};

}  // namespace physics
