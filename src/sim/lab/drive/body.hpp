// What carries a creature about: the character controller on the course, or the runner's own rules in the Corridor.
// Each takes one tick's controls at a time. Metres and m/s, in the frame of engine/physics/character.hpp.
#pragma once

#include "sim/lab/drive/steering.hpp"
#include "sim/runner/hero/player.hpp"

namespace lab {

class Body {
public:
    virtual ~Body() = default;

    virtual void step(const Controls& controls) = 0;
    virtual const physics::CharacterState& state() const = 0;
};

class WalkingBody final : public Body {
public:
    WalkingBody(const physics::Character& character, const Paces& paces) : character_(character), paces_(paces) {}

    void step(const Controls& controls) override { character_.step(steer(controls, paces_)); }
    const physics::CharacterState& state() const override { return character_.state(); }

private:
    physics::Character character_;
    Paces paces_;
};

/// Travels along -Z at a steady speed, in the lanes of the shipped tuning.
class CorridorBody final : public Body {
public:
    CorridorBody(float start_z, float speed);

    void step(const Controls& controls) override;
    const physics::CharacterState& state() const override { return state_; }

private:
    runner::Tuning tuning_;
    runner::Player player_;
    double z_;
    double speed_;
    physics::CharacterState state_;
};

}  // namespace lab
