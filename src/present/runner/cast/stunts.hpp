// What Hoppy does with a jump, and with the hop that ends a stage. HoppyView lays these over the animator; the rules
// know nothing of them. Radians, metres and seconds.
#pragma once

#include "engine/anim/rig/pose.hpp"

namespace present {

enum class StuntStyle : std::uint8_t { tuck, split, twirl, heel_click, star, flip, salute };

/// For a run's jump of this number, counted from 0. It is never the same twice running, and never a flip or a salute.
StuntStyle style_of_jump(int number);

struct Stunt {
    anim::Overlay pose;
    anim::vec3 turn{0};  ///< Of the whole body about its middle: pitch, yaw and roll, each within half a turn.
};

/// `flight` goes from 0 at take-off to 1 at landing, and at both a stunt changes nothing. `share`, 0..1, fades it.
Stunt stunt_at(StuntStyle style, float flight, float share);

/// A hop that is only in the picture, in which Hoppy turns to salute the player.
class Flourish {
public:
    /// It waits for a moment when Hoppy is doing nothing else.
    void start();
    /// Once it is off the ground, `busy` ends it within a tenth of a second.
    void update(bool busy, float seconds);

    /// How far it holds Hoppy off the floor.
    float lift() const;
    float rise() const;
    Stunt stunt() const { return stunt_at(StuntStyle::salute, flight_, share_); }

private:
    float patience_ = 0;  ///< For how much longer it will wait to begin.
    float flight_ = 1;
    float share_ = 0;
};

}  // namespace present
