// From the input layer to the character controller. The script and a player both come this way. Speeds are in m/s.
#pragma once

#include "engine/input/input.hpp"
#include "engine/physics/character.hpp"

namespace lab {

/// All that is said to a body in one tick.
struct Controls {
    input::Held held;
    input::Actions pressed;
    float view_yaw = 0;  ///< Of the camera, which decides where forward is.
};

/// The speeds of a creature's gaits. The defaults are a human's.
struct Paces {
    float crouch = 1;  ///< With the stick right over, while crouched.
    float walk = 1.33f;
    float jog = 2.5f;
    float run = 5.2f;  ///< With the stick right over.
    float sprint = 9;  ///< With the stick right over and sprint held.

    Paces scaled(float factor) const {
        return {crouch * factor, walk * factor, jog * factor, run * factor, sprint * factor};
    }
};

physics::Intent steer(const Controls& controls, const Paces& paces);

/// What to press, looking along -Z, for `steer` to give `intent`.
Controls controls_for(const physics::Intent& intent, const Paces& paces);

}  // namespace lab
